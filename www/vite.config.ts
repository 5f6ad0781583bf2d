import { statSync } from "node:fs";
import { defineConfig } from "vite";
import { offline } from "./build/offline.ts";
import { contentSecurityPolicy } from "./build/policy.ts";
import { sampleTexts } from "./build/samples.ts";
import { singleFile } from "./build/single-file.ts";

const sizeOf = (asset: string) => statSync(new URL(`../dist/assets/${asset}`, import.meta.url)).size;

export default defineConfig({
  base: "./",
  // A compressed response does not say how many bytes it will unpack to.
  define: { ENGINE_BYTES: sizeOf("manyhands.wasm") + sizeOf("model.onnx") },
  build: { assetsInlineLimit: 0, modulePreload: false, reportCompressedSize: false, target: "es2023" },
  // A page opened from a file can start only a classic worker. The PDF reader uses `import.meta` in Node alone.
  worker: { format: "iife", rolldownOptions: { transform: { define: { "import.meta": "{}" } } } },
  // The service worker lists the files before the single file is added, which it need not keep.
  plugins: [contentSecurityPolicy(), sampleTexts(), offline(), singleFile()],
});
