import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

/** Packages whose work reaches the bundle as pictures, fonts or helpers, not as modules. */
const NOT_IMPORTED = [
  "@letele/playing-cards",
  "@fontsource-variable/fraunces",
  "@fontsource-variable/inter",
  "vite",
];

/** For a package that names its licence but ships no copy of it. */
const NO_COPY = "The package carries no licence file. Its terms: https://spdx.org/licenses/";

function notice(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const file = readdirSync(folder).find((entry) => /^(un)?licen[cs]e/i.test(entry));
  const text = file ? readFileSync(join(folder, file), "utf8") : `${NO_COPY}${license}.html`;
  // Vite's file goes on to list its own build-time dependencies, none of which is shipped.
  const own = text.split("# Licenses of bundled dependencies")[0] ?? text;
  return `${name} ${version}\n\n${own.trim()}\n`;
}

/** Writes licences.txt: the licence of every package that has a part in the bundle. */
export function licences(): Plugin {
  return {
    name: "feltside:licences",
    apply: "build",
    generateBundle(_, bundle) {
      const modules = join(this.environment.config.root, "node_modules");
      const folders = new Set(NOT_IMPORTED.map((name) => join(modules, name)));
      for (const output of Object.values(bundle)) {
        for (const id of output.type === "chunk" ? output.moduleIds : []) {
          const folder = /^[^\0].*\/node_modules\/(?:@[^/]+\/)?[^/]+/.exec(
            id.replaceAll("\\", "/"),
          );
          if (folder) folders.add(join(folder[0]));
        }
      }
      const notices = [...new Set([...folders].map(notice))].sort();
      const source = ["Feltside's pages include the following work by others.\n", ...notices];
      const rule = `\n${"-".repeat(80)}\n\n`;
      this.emitFile({ type: "asset", fileName: "licences.txt", source: source.join(rule) });
    },
  };
}
