/** CSS that the build cannot rewrite for old browsers. It does rewrite nesting and media ranges. */

import type { Identifier } from "@mdn/browser-compat-data";
import postcss, { type Declaration, type Node } from "postcss";
import { compat, type Finding, lacking } from "./support.ts";

/** A page that ignores these is only a little plainer. */
const POLISH = new Set([
  "-webkit-tap-highlight-color",
  "accent-color",
  "backdrop-filter",
  "color-scheme",
  "focus-visible",
  "overflow-wrap",
  "overscroll-behavior",
  "resize",
  "scroll-behavior",
  "scrollbar-color",
  "scrollbar-gutter",
  "scrollbar-width",
  "selection",
  "text-wrap",
  "user-select",
]);

const { properties, selectors, types } = compat.css;
const UNITS: [RegExp, string][] = [
  [/^cq/, "container_query_length_units"],
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^sv/, "viewport_percentage_units_small"],
  [/^lv/, "viewport_percentage_units_large"],
];

type Use = [name: string, feature: Identifier | undefined];

const matches = (text: string, pattern: RegExp) =>
  [...text.matchAll(pattern)].map(([, found = ""]) => found);

function usesIn({ prop, value }: Declaration): Use[] {
  const bare = value.replace(/"[^"]*"|--[\w-]+|#\w+/g, "");
  const unit = (name: string) => UNITS.find(([start]) => start.test(name))?.[1] ?? name;
  return [
    [prop, properties?.[prop]],
    ...matches(bare, /([a-z][a-z-]*)(?![\w(-])/g).map(
      (word): Use => [
        `${prop}: ${word}`,
        prop === "cursor" ? undefined : properties?.[prop]?.[word],
      ],
    ),
    ...matches(bare, /([a-z-]+)\(/g).map(
      (name): Use => [`${name}()`, types?.color?.[name] ?? types?.[name]],
    ),
    ...matches(bare, /\d([a-z]+)/g).map((name): Use => [name, types?.length?.[unit(name)]]),
  ];
}

/** An old browser skips what it cannot read, unless a `var()` puts off reading it. */
function hasFallback(declaration: Declaration): boolean {
  let before = declaration.prev();
  while (before?.type === "comment") before = before.prev();
  const deferred = declaration.variable || declaration.value.includes("var(");
  return !deferred && before?.type === "decl" && before.prop === declaration.prop;
}

/** Safari 15.0 lacks `start` and `end` only in flex boxes, where `start` is the default anyway. */
function isSafeAlignment({ prop, value, parent }: Declaration): boolean {
  if (!/^(align|justify|place)-/.test(prop)) return false;
  const isGrid = parent?.some(
    (other) => other.type === "decl" && /^display:.*grid/.test(`${other}`),
  );
  return value === "start" || !!isGrid;
}

function isUnderSupports(node: Node | undefined): boolean {
  return !!node && (("name" in node && node.name === "supports") || isUnderSupports(node.parent));
}

export function checkStyles(css: string): Finding[] {
  const findings: Finding[] = [];
  postcss.parse(css).walk((node) => {
    let uses: Use[] = [];
    if (node.type === "atrule") uses = [[`@${node.name}`, compat.css["at-rules"]?.[node.name]]];
    if (node.type === "decl") {
      if (!POLISH.has(node.prop) && !hasFallback(node) && !isSafeAlignment(node))
        uses = usesIn(node);
    }
    if (node.type === "rule") {
      const pseudos = matches(node.selector, /:([a-z-]+)/g).filter((name) => !POLISH.has(name));
      uses = pseudos.map((name) => [`:${name}`, selectors?.[name]]);
    }
    for (const [feature, data] of isUnderSupports(node) ? [] : uses) {
      const missingIn = lacking(data, { prefixed: true });
      if (missingIn) findings.push({ line: node.source?.start?.line ?? 0, feature, missingIn });
    }
  });
  return findings;
}
