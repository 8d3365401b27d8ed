import { createHash } from "node:crypto";
import { type ComponentType, createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import type { Plugin } from "vite";
import { roundPath } from "./roundPath.ts";

const MODULE = "virtual:courts";
const DECK = "@letele/playing-cards/dist/index.esm.js";

/** The deck's screen primaries, and the printer's inks that replace them. */
const INKS = { '"red"': '"#c4262c"', '"#44F"': '"#27407c"', '"#FC4"': '"#e9b949"' };

/** Keeps a card's figure, and drops its blank, its frame, its indices and its pips. */
function figureOf(card: string): string {
  const [, symbols, drawing = ""] = /<defs>(.*)<\/defs>(.*)/s.exec(card) ?? [];
  const layers = drawing.match(/<use [^>]*width="164\.8"[^>]*><\/use>/g);
  if (!symbols || !layers) throw new Error(`${DECK} no longer draws its courts as expected.`);
  let figure = `<defs>${symbols}</defs>${layers.join("")}`
    .replace(/ d="([^"]+)"/g, (_, path) => ` d="${roundPath(path)}"`)
    .replace(/\w-\w_svg__/g, "")
    .replaceAll("xlink:href", "href");
  for (const [from, to] of Object.entries(INKS)) figure = figure.replaceAll(from, to);
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-82.4 -130.4 164.8 260.8">${figure}</svg>`;
}

async function drawCourts(): Promise<[card: string, svg: string][]> {
  const deck: Record<string, ComponentType> = await import(DECK);
  return [..."JQK"].flatMap((rank) =>
    [..."SHDC"].map((suit): [string, string] => {
      const card = deck[suit + rank.toLowerCase()];
      if (!card) throw new Error(`${DECK} has no ${rank}${suit}.`);
      return [rank + suit, figureOf(renderToStaticMarkup(createElement(card)))];
    }),
  );
}

/** Turns the twelve court cards into files of their own, fetched when one is first dealt. */
export function courts(): Plugin {
  return {
    name: "feltside:courts",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    async load(id) {
      if (id !== `\0${MODULE}`) return;
      const addresses = (await drawCourts()).map(([card, source]) => {
        if (this.environment.mode !== "build") {
          return [card, `data:image/svg+xml,${encodeURIComponent(source)}`];
        }
        const hash = createHash("sha256").update(source).digest("hex").slice(0, 8);
        const fileName = `assets/court-${card}-${hash}.svg`;
        this.emitFile({ type: "asset", fileName, source });
        return [card, `/${fileName}`];
      });
      return `export default ${JSON.stringify(Object.fromEntries(addresses))};`;
    },
  };
}
