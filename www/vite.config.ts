import { statSync } from "node:fs";
import { defineConfig } from "vite";
import { contentSecurityPolicy } from "./build/policy.ts";

const sizeOf = (asset: string) => statSync(new URL(`../dist/assets/${asset}`, import.meta.url)).size;

export default defineConfig({
  base: "./",
  // A compressed response does not say how many bytes it will unpack to.
  define: { ENGINE_BYTES: sizeOf("manyhands.wasm") + sizeOf("model.onnx") },
  build: { assetsInlineLimit: 0, modulePreload: false, reportCompressedSize: false, target: "es2023" },
  plugins: [contentSecurityPolicy()],
});
