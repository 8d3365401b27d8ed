import { createRequire } from "node:module";
import type { CompatData, Identifier } from "@mdn/browser-compat-data";
import { OLDEST } from "./targets.ts";

export const compat: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");

export interface Finding {
  line: number;
  feature: string;
  /** "chrome 94, safari_ios 15". */
  missingIn: string;
}

/** The oldest browsers that lack a feature, by MDN's data. The build adds prefixes to CSS. */
export function lacking(feature: Identifier | undefined, { prefixed = false } = {}): string {
  const support = feature?.__compat?.support;
  if (!support) return "";
  const lacks = ([browser, oldest]: [string, number]) =>
    ![support[browser as keyof typeof OLDEST] ?? []].flat().some((entry) => {
      if (entry.flags || ((entry.prefix || entry.alternative_name) && !prefixed)) return false;
      return Number.parseFloat(String(entry.version_added).replace("≤", "")) <= oldest;
    });
  return Object.entries(OLDEST)
    .filter(lacks)
    .map((browser) => browser.join(" "))
    .join(", ");
}
