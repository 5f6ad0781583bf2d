import { ManyhandsError } from "../error.js";

const MB = 1024 * 1024;

/** Past any of these, a file is refused with the code `too-large`. */
export const limits = Object.freeze({
  /** Of a file, and of the unpacked text parts of a .docx, .odt or .epub. */
  fileBytes: 100 * MB,
  /** Of all that is unpacked from a .zip of documents. */
  batchBytes: 1000 * MB,
  zipEntries: 10_000,
  pdfPages: 10_000,
  /** Of elements within elements, in HTML and XML. */
  nesting: 2_000,
  /** Of a .docx or Markdown file, whose parsers hold every element in memory. */
  elements: 1_000_000,
});

export function checkSize(bytes: number, limit: number, what: string) {
  if (bytes <= limit) return;
  throw new ManyhandsError("too-large", `${what} is ${Math.ceil(bytes / MB)} MB, and the limit is ${limit / MB} MB`);
}

export function checkCount(count: number, limit: number, what: string) {
  if (count <= limit) return;
  throw new ManyhandsError("too-large", `the file is over the limit of ${limit.toLocaleString("en")} ${what}`);
}

/** Checks, before a parser runs out of memory, how many elements it would make. `opener` is a global pattern. */
export function checkElements(texts: Iterable<string>, opener: RegExp) {
  let count = 0;
  for (const text of texts) while (opener.test(text) && count <= limits.elements) count++;
  checkCount(count, limits.elements, "markup elements");
}
