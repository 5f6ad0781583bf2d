import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import type { Plugin } from "vite";

/** Writes the service worker, with the list of every file of the page. */
export const offline = (): Plugin => ({
  name: "offline",
  enforce: "post",
  generateBundle(_, bundle) {
    const hash = createHash("sha256");
    for (const file of Object.values(bundle)) hash.update(file.type === "chunk" ? file.code : file.source);
    const built = Object.keys(bundle).map((name) => (name === "index.html" ? "./" : name));
    const files = [...built, ...readdirSync(new URL("../public", import.meta.url))];
    const constants = `const FILES = ${JSON.stringify(files)};\nconst VERSION = "${hash.digest("hex").slice(0, 16)}";\n`;
    const source = constants + readFileSync(new URL("service-worker.js", import.meta.url), "utf8");
    this.emitFile({ type: "asset", fileName: "service-worker.js", source });
  },
});
