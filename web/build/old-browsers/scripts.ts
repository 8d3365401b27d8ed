/** Built-in functions that old browsers lack. The build rewrites syntax, but adds none of these. */

import type { Identifier } from "@mdn/browser-compat-data";
import ts from "typescript";
import { compat, type Finding, lacking } from "./support.ts";

const { builtins, regular_expressions: patterns } = compat.javascript;

/** MDN's entry for a name that TypeScript's own library declares. */
function entryFor(name: string, declaration: ts.Node, owner?: string): Identifier | undefined {
  const { parent } = declaration;
  if (!ts.isInterfaceDeclaration(parent) && !ts.isTypeLiteralNode(parent)) {
    return builtins?.[name] ?? builtins?.Intl?.[name] ?? compat.api[name];
  }
  const declaredOn = ts.isInterfaceDeclaration(parent)
    ? parent.name.text
    : parent.parent.getChildAt(0).getText();
  // Where a whole interface is new, the way to it is what must be asked about.
  if (lacking(compat.api[declaredOn])) return undefined;
  // The library splits an interface into mixins, which MDN lists under what they are mixed into.
  return [declaredOn, owner ?? "", "Element", "HTMLElement"]
    .slice(0, /Element$/.test(owner ?? "") ? 4 : 2)
    .map((each) => each.replace(/^Readonly|Constructor$/g, ""))
    .map((each) => builtins?.[each] ?? compat.api[each])
    .map((each) => each?.[name] ?? each?.[`${name}_static`])
    .find(Boolean);
}

/** A file that has `"share" in navigator`, `!navigator.share` or `navigator.share?.` asks before it uses. */
function isAskedAbout(node: ts.Identifier): boolean {
  const asked = new RegExp(
    `"${node.text}" in |!\\w+\\.${node.text}\\b|\\b${node.text}\\?\\.|typeof [\\w.]*${node.text}\\b`,
  );
  return asked.test(node.getSourceFile().text);
}

export function checkScript(program: ts.Program, file: ts.SourceFile): Finding[] {
  const checker = program.getTypeChecker();
  const findings: Finding[] = [];

  function report(node: ts.Node, feature: string, entry: Identifier | undefined) {
    const missingIn = lacking(entry);
    const line = file.getLineAndCharacterOfPosition(node.getStart()).line + 1;
    if (missingIn) findings.push({ line, feature, missingIn });
  }

  function visit(node: ts.Node) {
    if (ts.isTypeNode(node)) return;
    if (ts.isRegularExpressionLiteral(node) && /\(\?<[=!]/.test(node.text)) {
      report(node, "a lookbehind", patterns?.lookbehind_assertion);
    }
    // The build rewrites these in styles only.
    if (ts.isStringLiteralLike(node) && /\((\w+ *[<>]=? *)?(width|height) *[<>)]/.test(node.text)) {
      report(node, "a media range", compat.css["at-rules"]?.media?.range_syntax);
    }
    if (ts.isIdentifier(node)) {
      const declaration = checker
        .getSymbolAtLocation(node)
        ?.declarations?.find((each) => program.isSourceFileDefaultLibrary(each.getSourceFile()));
      if (declaration && !isAskedAbout(node)) {
        const { parent } = node;
        const owner = ts.isPropertyAccessExpression(parent)
          ? checker.getTypeAtLocation(parent.expression).getNonNullableType().getSymbol()?.name
          : undefined;
        report(node, node.text, entryFor(node.text, declaration, owner));
      }
    }
    ts.forEachChild(node, visit);
  }

  visit(file);
  return findings;
}
