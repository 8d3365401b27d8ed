import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import type { Plugin } from "vite";

const BACKGROUND = "#0d1512";
const APPLE_SIZE = 180;
const SIZES = [192, 512];

const fileOf = (size: number) => `icon-${size}.png`;

const MANIFEST = {
  name: "Feltside",
  description: "Blackjack and poker nights, with no accounts and no real money.",
  start_url: "/",
  // Where this mode is missing, as on older iPhones, the icon opens the browser and its storage.
  display: "minimal-ui",
  background_color: BACKGROUND,
  theme_color: BACKGROUND,
  icons: SIZES.flatMap((size) =>
    ["any", "maskable"].map((purpose) => ({
      src: `/${fileOf(size)}`,
      sizes: `${size}x${size}`,
      type: "image/png",
      purpose,
    })),
  ),
};

/** The favicon's chip on felt, inside the circle that every phone's mask leaves whole. */
function iconOf(favicon: string): string {
  const chip = favicon.replace("<svg ", '<svg x="15" y="15" width="70" height="70" ');
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
    <radialGradient id="felt" cy=".35" r=".8">
      <stop stop-color="#1c8555"/><stop offset="1" stop-color="#083823"/>
    </radialGradient>
    <rect width="100" height="100" fill="url(#felt)"/>
    <circle cx="50" cy="52.5" r="34.5" opacity=".35"/>${chip}</svg>`;
}

let renderer: Promise<void> | undefined;

/** Writes the manifest and the icons with which a phone puts Feltside on its home screen. */
export function homeScreen(): Plugin {
  return {
    name: "feltside:home-screen",
    apply: "build",
    transformIndexHtml: () => [
      { tag: "link", attrs: { rel: "manifest", href: "/manifest.json" }, injectTo: "head" },
      {
        tag: "link",
        attrs: { rel: "apple-touch-icon", href: `/${fileOf(APPLE_SIZE)}` },
        injectTo: "head",
      },
    ],
    async generateBundle() {
      const wasm = createRequire(import.meta.url).resolve("@resvg/resvg-wasm/index_bg.wasm");
      renderer ??= initWasm(readFileSync(wasm));
      await renderer;
      const favicon = readFileSync(join(this.environment.config.publicDir, "favicon.svg"), "utf8");
      for (const size of [APPLE_SIZE, ...SIZES]) {
        const drawing = new Resvg(iconOf(favicon), { fitTo: { mode: "width", value: size } });
        this.emitFile({ type: "asset", fileName: fileOf(size), source: drawing.render().asPng() });
      }
      this.emitFile({ type: "asset", fileName: "manifest.json", source: JSON.stringify(MANIFEST) });
    },
  };
}
