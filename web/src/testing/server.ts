import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import type { TestProject } from "vitest/node";

const VENV = resolve(import.meta.dirname, "../../../.venv");
const PYTHON = join(VENV, process.platform === "win32" ? "Scripts/python.exe" : "bin/python");

/** Starts a real server for the test run, and gives the pages under test its address. */
export default async function serve({ config }: TestProject): Promise<() => Promise<void>> {
  const data = await mkdtemp(join(tmpdir(), "feltside-"));
  // The developer's own settings could point the test at their database.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(FELTSIDE_|DATABASE_URL|PORT)/.test(name)),
  );
  const flags = ["--port", "0", "--data", data, "--no-browser", "--no-rate-limits"];
  const server = spawn(PYTHON, ["-m", "feltside", ...flags], { env });
  const url = await new Promise<string>((found, failed) => {
    let output = "";
    const read = (chunk: Buffer) => {
      output += chunk;
      const address = /(http:\/\/127\.0\.0\.1:\d+)\D/.exec(output)?.[1];
      if (address) found(address);
    };
    server.stdout.on("data", read);
    server.stderr.on("data", read);
    server.on("error", failed);
    server.on("exit", () => failed(new Error(`The server did not start:\n${output}`)));
  });
  config.environmentOptions = { jsdom: { url } };
  return async () => {
    server.kill();
    await once(server, "exit");
    await rm(data, { recursive: true, force: true });
  };
}
