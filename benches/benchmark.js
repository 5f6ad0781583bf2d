import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";

export const readLines = (path) => gunzipSync(readFileSync(path)).toString().trim().split("\n").map(JSON.parse);

export const readBenchmark = (folder, name) => readLines(join(folder, `${name}.jsonl.gz`));

export function markdownTable(header, rows) {
  return [header, header.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");
}

/** Replaces what stands between `<!-- name -->` and `<!-- end -->` in a page, for each named section. */
export function rewriteSections(path, sections) {
  let page = readFileSync(path, "utf8");
  for (const [name, text] of Object.entries(sections)) {
    page = page.replace(new RegExp(`(?<=<!-- ${name} -->).*?(?=<!-- end -->)`, "s"), () => `\n${text}\n`);
  }
  writeFileSync(path, page);
}
