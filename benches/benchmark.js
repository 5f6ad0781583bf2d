import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";

/** The documents of the benchmark file `NAME.jsonl.gz`. */
export function readBenchmark(folder, name) {
  const lines = gunzipSync(readFileSync(join(folder, `${name}.jsonl.gz`))).toString();
  return lines.trim().split("\n").map(JSON.parse);
}

export function markdownTable(header, rows) {
  return [header, header.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");
}
