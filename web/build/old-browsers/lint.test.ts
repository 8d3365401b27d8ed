// @vitest-environment node
import ts from "typescript";
import { expect, test } from "vitest";
import { checkScript } from "./scripts.ts";
import { checkStyles } from "./styles.ts";

test.each([
  ["a:has(b) { color: red }", ":has"],
  ["@container (width < 9px) { a { color: red } }", "@container"],
  ["a { & b { translate: 1px } }", "translate"],
  ["a { overflow: clip }", "overflow: clip"],
  ["a { height: 100dvh }", "dvh"],
  ["a { --size: 3cqw }", "cqw"],
  ["a { color: red; color: color-mix(in srgb, var(--ink) 9%, red) }", "color-mix()"],
])("%s is refused", (css, feature) => {
  expect(checkStyles(css).map((finding) => finding.feature)).toEqual([feature]);
});

test.each([
  "a { height: 100vh; height: 100dvh }",
  "@supports (translate: 0) { a { translate: 1px } }",
  "a { transform: translate(1px) rotate(2deg); user-select: none; inset: 0 }",
])("%s passes", (css) => {
  expect(checkStyles(css)).toEqual([]);
});

test("a script's new built-ins are found, and its own names and old ones are not", () => {
  const source = `
    const all: readonly number[] = [1].toReversed();
    all.at(0); Object.hasOwn({}, "a"); structuredClone(all); AbortSignal.timeout(1);
    document.body.checkVisibility(); /(?<=a)b/;
    matchMedia("(width >= 9px)"); matchMedia("(min-width: 9px)");
    ({ findLast: 1 }).findLast; "a".replaceAll("a", "b"); navigator.wakeLock?.toString();`;
  const options = { lib: ["lib.es2023.d.ts", "lib.dom.d.ts"], types: [] };
  const host = ts.createCompilerHost(options);
  const read = host.readFile;
  host.readFile = (name) => (name === "sample.ts" ? source : read(name));
  const program = ts.createProgram(["sample.ts"], options, host);
  const found = checkScript(program, program.getSourceFile("sample.ts") as ts.SourceFile);
  expect(found.map(({ feature }) => feature)).toEqual([
    ...["toReversed", "at", "hasOwn", "structuredClone", "timeout"],
    ...["checkVisibility", "a lookbehind", "a media range"],
  ]);
});
