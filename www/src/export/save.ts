import { toCsv } from "manyhands/report";
import type { Failure } from "../engine/failure.ts";
import type { Result, Sheet } from "../state/sheet.ts";
import { renderReport } from "./report.tsx";

/** A document as it is saved. With neither a result nor a failure, it has not been analysed yet. */
export interface Entry {
  name: string;
  warnings: readonly string[];
  result?: Result;
  failure?: Failure;
}

const EDITED = "The text was edited on the page before this analysis.";
const NOT_ANALYSED: Failure = { code: "aborted", message: "not analysed" };

export function entryOf({ name, warnings, edited, pending, result, failure }: Sheet): Entry {
  if (pending.value) return { name, warnings };
  return {
    name,
    warnings: edited.value ? [...warnings, EDITED] : warnings,
    result: result.value,
    failure: failure.value,
  };
}

function toRecord({ name, warnings, result, failure = NOT_ANALYSED }: Entry) {
  if (!result) return { name, error: failure };
  const { knownWriters = [], ...options } = result.options;
  const known = { ...options, knownWriters: knownWriters.map((writer) => writer.name) };
  return { name, warnings, model: result.model, options: known, text: result.content.text, analysis: result.analysis };
}

export const formats = [
  { label: "Report", extension: "html", type: "text/html", write: renderReport },
  {
    label: "JSON",
    extension: "json",
    type: "application/json",
    write: (entries: Entry[]) => JSON.stringify(entries.map(toRecord)),
  },
  {
    label: "CSV",
    extension: "csv",
    type: "text/csv",
    write: (entries: Entry[]) =>
      toCsv(entries.map((entry) => ({ ...toRecord(entry), authors: entry.result?.options.authors }))),
  },
];

export function save({ write, type, extension }: (typeof formats)[number], name: string, entries: Entry[]) {
  const href = URL.createObjectURL(new Blob([write(entries)], { type }));
  const stem = name
    .replace(/\.\w+$/, "")
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .slice(0, 80);
  Object.assign(document.createElement("a"), { href, download: `manyhands-${stem}.${extension}` }).click();
  // A browser reads the blob only once the user has said where to save it.
  setTimeout(() => URL.revokeObjectURL(href), 600_000);
}
