import { parseArgs } from "node:util";
import type { AnalyzeOptions } from "../types.js";

export const HELP = `Usage: manyhands [OPTIONS] FILE...

Says whether several people wrote a document, and who wrote which part. Nothing leaves this machine.
A FILE is a .docx, .odt, .pdf, .epub, .html, .md, TEI or text file, a folder or .zip of them, or - for standard input.

Output
  --json               every result in full, as one JSON array
  --with-text          with --json, add the text that the offsets point into
  --csv                one row a document, for a spreadsheet
  --fail-on-multiple   exit with status 3 if any verdict is "multiple"

Analysis
  --authors N          the number of authors is known
  --known NAME=FILE    a sample of NAME's writing; repeat it for more samples or writers
  --method NAME        neural (the default), ensemble, kmeans, hierarchical, tfidf-words,
                       tfidf-chars, dbscan, hdbscan, correlation or glance
  --genre GENRE        auto, fiction or nonfiction
  --language CODE      an ISO 639 code, in place of the detected language
  --include KINDS      also analyse these: quotation,reference,structure,code,foreign
  --exclude SPANS      leave out these offsets, such as 0-120,900-1400
  --boundaries OFFSETS the only places where the writer may change, such as 5200,11000
  --model FILE         other weights than the package's own
  --encoding NAME      of text files that are not UTF-8, such as windows-1252

  -h, --help           show this
  -v, --version        show the version

Exit status: 0 if every file was analysed, whatever the verdicts; 1 if any file failed; 2 for a bad command line.
`;

const flag = { type: "boolean" } as const;
const value = { type: "string" } as const;
const values = { type: "string", multiple: true } as const;

const FLAGS = {
  json: flag,
  "with-text": flag,
  csv: flag,
  "fail-on-multiple": flag,
  authors: value,
  known: values,
  method: value,
  genre: value,
  language: value,
  include: values,
  exclude: values,
  boundaries: values,
  model: value,
  encoding: value,
  help: { ...flag, short: "h" },
  version: { ...flag, short: "v" },
} as const;

const listed = (lists: string[] | undefined) => lists?.flatMap((list) => list.split(",")).map((item) => item.trim());

function capture(name: string, text: string, pattern: RegExp, expected: string) {
  const match = text.match(pattern);
  if (!match) throw new Error(`--${name} takes ${expected}, not "${text}"`);
  return [match[1] ?? "", match[2] ?? ""] as const;
}

/** Throws on a malformed command line. Names of methods, genres and kinds are left for the core to check. */
export function parseCommandLine(args: string[]) {
  const { values: flags, positionals: paths } = parseArgs({ args, options: FLAGS, allowPositionals: true });
  if (flags.json && flags.csv) throw new Error("choose one of --json and --csv");
  if (flags["with-text"] && !flags.json) throw new Error("--with-text needs --json");

  const { method, genre, language } = flags;
  const forAnyText = { method, genre, language, include: listed(flags.include) } as AnalyzeOptions;
  const forEachText: AnalyzeOptions = {
    authors:
      flags.authors === undefined
        ? undefined
        : +capture("authors", flags.authors, /^([1-9]\d*)$/, "a whole number from 1")[0],
    boundaries: listed(flags.boundaries)?.map((offset) => +capture("boundaries", offset, /^(\d+)$/, "offsets")[0]),
    exclude: listed(flags.exclude)?.map((span) => {
      const [start, end] = capture("exclude", span, /^(\d+)-(\d+)$/, "spans such as 0-120");
      return { start: +start, end: +end };
    }),
  };
  const samples = (flags.known ?? []).map((sample) => capture("known", sample, /^([^=]+)=(.+)$/s, "NAME=FILE"));
  return { flags, paths, samples, forAnyText, forEachText };
}

export type CommandLine = ReturnType<typeof parseCommandLine>;
