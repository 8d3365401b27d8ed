import react from "@vitejs/plugin-react";
import { defineConfig } from "vitest/config";
import { courts } from "./build/courts.ts";
import { homeScreen } from "./build/home-screen.ts";
import { licences } from "./build/licences.ts";
import { BUILD_TARGET } from "./build/old-browsers/targets.ts";

const server = `http://127.0.0.1:${process.env.FELTSIDE_PORT ?? 8021}`;

export default defineConfig({
  plugins: [react(), courts(), homeScreen(), licences()],
  build: {
    target: BUILD_TARGET,
    outDir: "../src/feltside/server/static",
    // A running server's open pages still find their chunks. The build hook clears the folder.
    emptyOutDir: false,
    assetsInlineLimit: 0,
  },
  server: { proxy: { "/api": { target: server, ws: true } } },
  test: { environment: "jsdom", globalSetup: "src/testing/server.ts", testTimeout: 60_000 },
});
