import { createHash } from "node:crypto";
import { basename } from "node:path";
import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";
import { HOSTED_POLICY, policy } from "./policy.ts";

const dataUrl = (type: string, bytes: Uint8Array) => `data:${type};base64,${Buffer.from(bytes).toString("base64")}`;

/** Writes `manyhands.html`, the same page with every file inside it. `src/engine/assets.ts` unpacks them. */
export const singleFile = (): Plugin => ({
  name: "single-file",
  enforce: "post",
  generateBundle(_, bundle) {
    const files = new Map<string, Buffer>();
    for (const [path, file] of Object.entries(bundle)) {
      files.set(basename(path), Buffer.from(file.type === "chunk" ? file.code : file.source));
    }
    files.delete("service-worker.js");
    const unused = new Map(files);
    const take = (path: string) => {
      unused.delete(basename(path));
      return files.get(basename(path)) ?? this.error(`the single file lacks ${path}`);
    };

    let script = "";
    const page = take("index.html")
      .toString()
      .replace(/<link rel="(manifest|apple-touch-icon)"[^>]*>/g, "")
      .replace(/<link rel="stylesheet"[^>]* href="(.*?)">/, (_, path) => `<style>${take(path)}</style>`)
      .replace(/(?<=url\(|href=")\.\/[\w/.-]+\.(woff2|svg)/g, (path, extension) =>
        dataUrl(extension === "svg" ? "image/svg+xml" : "font/woff2", take(path)),
      )
      .replace(/<script type="module"[^>]* src="(.*?)"><\/script>/, (_, path) => {
        // Either would end the element, or keep it from ending.
        script = String(take(path)).replace(/<(?=\/script|!--)/gi, "\\x3C");
        return "";
      });

    const scripts = `'sha256-${createHash("sha256").update(script).digest("base64")}'`;
    const packed = Array.from(unused, ([name, bytes]) => {
      return `<script type="text/plain" id="${name}">${dataUrl("application/gzip", gzipSync(bytes))}</script>\n`;
    });
    const source = page
      .replace(HOSTED_POLICY, policy({ scripts, files: "data:" }))
      .replace("</head>", () => `${packed.join("")}<script type="module">${script}</script>\n</head>`);
    this.emitFile({ type: "asset", fileName: "manyhands.html", source });
  },
});
