import { viewBytes } from "../bytes.js";
import { asManyhandsError, ManyhandsError } from "../error.js";
import type { ExcludedSpan } from "../types.js";
import type { Archive } from "./archive.js";
import type { Composed } from "./composer.js";
import { checkEncoding, decode } from "./decode.js";
import { type DocumentFormat, extensionOf, identify, SAVE_AS, unsupported } from "./format.js";
import { checkSize, limits } from "./limits.js";

export interface ReadDocument {
  /** Paragraphs are separated by blank lines, and footnotes come last. A plain text file is left as it is. */
  text: string;
  /** What the format says is not prose. In order, and not overlapping. */
  structure: ExcludedSpan[];
  format: DocumentFormat;
  /** What the reader of the result should know, such as that some pages were scans. */
  warnings: string[];
}

export interface ReadOptions {
  /** Of a text, Markdown or HTML file with no byte-order mark, such as `windows-1252`. Default: UTF-8. */
  encoding?: string;
}

/** A document, or a zip of documents. */
export type Opened = { document: ReadDocument } | { archive: Archive };

const load = <Module>(reader: Promise<Module>) =>
  reader.catch((cause) => {
    throw asManyhandsError(cause, "load-failed", "the reader for this format could not be loaded");
  });

const asDocument = (format: DocumentFormat, composed: Composed): Opened => ({
  document: { warnings: [], ...composed, format },
});

async function openZip(bytes: Uint8Array, fileName: string): Promise<Opened> {
  const archive = await (await load(import("./archive.js"))).openArchive(bytes);
  const paths = [...archive.keys()];
  if (archive.has("[Content_Types].xml") && paths.some((path) => path.startsWith("word/"))) {
    return asDocument("docx", await (await load(import("./docx.js"))).readDocx(archive));
  }
  if (archive.has("META-INF/manifest.xml")) {
    return asDocument("odt", await (await load(import("./odt.js"))).readOdt(archive));
  }
  if (archive.has("META-INF/container.xml")) {
    return asDocument("epub", await (await load(import("./epub.js"))).readEpub(archive));
  }
  const extension = extensionOf(fileName);
  if (archive.has("[Content_Types].xml")) throw unsupported(`this Office file is not a Word document: ${SAVE_AS}`);
  if (extension === "" || extension === ".zip") return { archive };
  throw unsupported(`this ${extension} file holds no document that can be read: ${SAVE_AS}`);
}

async function openByFormat(bytes: Uint8Array, fileName: string, { encoding }: ReadOptions): Promise<Opened> {
  const format = identify(bytes, fileName);
  if (format === "zip") return openZip(bytes, fileName);
  if (format === "pdf") return asDocument(format, await (await load(import("./pdf/read.js"))).readPdf(bytes));
  const text = decode(bytes, { encoding, html: format === "html" });
  if (format === "html") return asDocument(format, (await load(import("./html.js"))).readHtml(text));
  if (format === "markdown") return asDocument(format, (await load(import("./markdown.js"))).readMarkdown(text));
  if (format === "tei") return asDocument(format, (await load(import("./tei.js"))).readTei(text));
  return asDocument(format, { text, structure: [] });
}

export async function open(data: Uint8Array | ArrayBuffer, fileName: string, options: ReadOptions): Promise<Opened> {
  const bytes = viewBytes(data);
  if (!bytes || typeof fileName !== "string") {
    throw new ManyhandsError("invalid-input", "a file is given as its bytes (Uint8Array or ArrayBuffer) and its name");
  }
  const { encoding, ...unknown } = { ...options };
  for (const name of Object.keys(unknown)) {
    throw new ManyhandsError("invalid-option", `bad option: ${name}: unknown, expected encoding`);
  }
  if (encoding !== undefined) checkEncoding(encoding);
  checkSize(bytes.length, limits.fileBytes, "the file");
  return openByFormat(bytes, fileName, { encoding }).catch((cause) => {
    throw asManyhandsError(cause, "corrupt-file", "the file is damaged: ask for a new copy");
  });
}

/** Reads a .docx, .odt, .epub, PDF, HTML, Markdown, TEI or text file into what `analyze` takes. */
export async function readDocument(
  bytes: Uint8Array | ArrayBuffer,
  fileName: string,
  options: ReadOptions = {},
): Promise<ReadDocument> {
  const opened = await open(bytes, fileName, options);
  if ("document" in opened) return opened.document;
  throw unsupported("this is a zip of files, not one document: read it with readDocuments, or unpack it");
}
