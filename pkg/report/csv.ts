import type { Analysis } from "../types.js";
import { describeVerdict } from "./wording.js";

/** What became of one document of a batch. */
export interface Outcome {
  name: string;
  analysis?: Analysis;
  error?: { code: string; message: string };
  warnings?: readonly string[];
  /** The `authors` option, if this document had one of its own. */
  authors?: number;
}

type Cell = string | number | undefined;

const rounded = (value: number | undefined) => (value === undefined ? undefined : Number(value.toFixed(3)));

const columns = (options: { authors?: number }): Record<string, (outcome: Outcome) => Cell> => ({
  file: ({ name }) => name,
  verdict: ({ analysis }) => analysis?.verdict ?? "error",
  reason: ({ analysis, error }) => analysis?.reason ?? error?.code,
  multi_author_probability: ({ analysis }) => rounded(analysis?.multiAuthorProbability),
  author_count: ({ analysis }) => analysis?.authorCount,
  false_alarm_rate: ({ analysis }) => rounded(analysis?.falseAlarmRate),
  words: ({ analysis }) => analysis?.words,
  excluded_words: ({ analysis }) => analysis?.excludedWords,
  language: ({ analysis }) => analysis?.language,
  summary: ({ analysis, authors = options.authors }) => analysis && describeVerdict(analysis, { authors }).headline,
  note: ({ error, warnings }) => error?.message ?? warnings?.join(" "),
});

/** Where a spreadsheet could start a formula. One that splits at semicolons or tabs starts cells there too. */
const FORMULA_START = /(^|;)(?=[ "]*[=+\-@＝＋－＠])/g;

function formatCell(cell: Cell) {
  if (typeof cell !== "string") return String(cell ?? "");
  const inert = cell.replace(/\p{Cc}/gu, " ").replace(FORMULA_START, "$1'");
  return /[",;]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

/** One row a document. No cell can run as a formula. `options` is as for `describeVerdict`. */
export function toCsv(outcomes: Iterable<Outcome>, options: { authors?: number } = {}): string {
  const table = columns(options);
  const rows = Array.from(outcomes, (outcome) => Object.values(table).map((cell) => cell(outcome)));
  const csv = [Object.keys(table), ...rows].map((row) => `${row.map(formatCell).join(",")}\r\n`).join("");
  // Without a byte-order mark, Excel garbles anything but ASCII.
  return /\P{ASCII}/u.test(csv) ? `\ufeff${csv}` : csv;
}
