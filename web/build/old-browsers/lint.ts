/** Fails if a page that old browsers are promised uses something that they lack. */

import { readFileSync } from "node:fs";
import ts from "typescript";
import { checkScript } from "./scripts.ts";
import { checkStyles } from "./styles.ts";

/** These show only inside `NeedsRecentBrowser`. Every page loads a game's listing. */
const EXEMPT = /^src\/(blackjack\/(?!listing)|daily\/|lab\/|testing\/)|\.test\.tsx?$|\.d\.ts$/;

const files = ts.sys
  .readDirectory("src", [".ts", ".tsx", ".css"])
  .filter((file) => !EXEMPT.test(file));
const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
const { options } = ts.parseJsonConfigFileContent(config, ts.sys, ".");
const program = ts.createProgram(
  files.filter((file) => !file.endsWith(".css")),
  options,
);

for (const file of files) {
  const script = program.getSourceFile(file);
  const findings = script ? checkScript(program, script) : checkStyles(readFileSync(file, "utf8"));
  for (const { line, feature, missingIn } of findings) {
    console.error(`${file}:${line}: ${feature} is missing in ${missingIn}`);
    process.exitCode = 1;
  }
}
