import { ManyhandsError } from "../error.js";

export type DocumentFormat = "docx" | "odt" | "epub" | "pdf" | "html" | "markdown" | "tei" | "text";

/** What the first bytes and the name can tell. What a zip holds is known once it is open. */
export type Container = Exclude<DocumentFormat, "docx" | "odt" | "epub"> | "zip";

const CONTAINERS = new Map<string, Container>([
  [".docx", "zip"],
  [".odt", "zip"],
  [".epub", "zip"],
  [".zip", "zip"],
  [".pdf", "pdf"],
  [".html", "html"],
  [".htm", "html"],
  [".xhtml", "html"],
  [".md", "markdown"],
  [".markdown", "markdown"],
  [".xml", "tei"],
  [".tei", "tei"],
  [".txt", "text"],
  [".text", "text"],
]);

/** What `readDocuments` reads, for the `accept` attribute of a file input. */
export const fileExtensions: readonly string[] = [...CONTAINERS.keys()];

export const SAVE_AS = "save it as .docx, PDF or plain text";
export const NEEDS_OCR = "run it through text recognition (OCR), or ask for the original document";

export const unsupported = (message: string) => new ManyhandsError("unsupported-format", message);

export const encrypted = () =>
  new ManyhandsError("encrypted", "the file is protected by a password: open it and save a copy without one");

export const extensionOf = (name: string) => name.toLowerCase().match(/\.[a-z][a-z\d]{0,7}$/)?.[0] ?? "";

const IMAGE = /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|BM....\0{4}|RIFF....WEBP|....ftyp(hei|mif1|avif))/s;
const OLD_OFFICE = "\xd0\xcf\x11\xe0";
const LATEX = /^(%.*\r?\n|\s)*\\document(class|style)\b/;

const asLatin1 = (bytes: Uint8Array) => String.fromCharCode(...bytes);

/** Office wraps a password-protected .docx in the container of the old .doc, as a stream of this name. */
const isEncryptedOffice = (bytes: Uint8Array) =>
  [0, 1].some((from) => new TextDecoder("utf-16le").decode(bytes.subarray(from)).includes("EncryptedPackage"));

function refuseKnownForeign(bytes: Uint8Array, head: string, extension: string) {
  if (head.startsWith(OLD_OFFICE)) {
    if (isEncryptedOffice(bytes)) throw encrypted();
    throw unsupported(`this is an old Office file, such as .doc, which cannot be read: ${SAVE_AS}`);
  }
  if (IMAGE.test(head)) throw unsupported(`this is an image, not text: ${NEEDS_OCR}`);
  if (head.startsWith("{\\rtf") || extension === ".rtf") throw unsupported(`RTF (.rtf) cannot be read: ${SAVE_AS}`);
  if (LATEX.test(head) || extension === ".tex") throw unsupported("LaTeX (.tex) cannot be read: use the compiled PDF");
}

/** The content outranks the name, since people rename files to get them past upload forms. */
export function identify(bytes: Uint8Array, fileName: string): Container {
  const head = asLatin1(bytes.subarray(0, 1024)).replace(/^\xef\xbb\xbf/, "");
  const extension = extensionOf(fileName);
  const named = extension ? CONTAINERS.get(extension) : "text";
  if (head.startsWith("PK\x03\x04") || head.startsWith("PK\x05\x06")) return "zip";
  if (head.startsWith("%PDF-") || (named === "pdf" && head.includes("%PDF-"))) return "pdf";
  refuseKnownForeign(bytes, head, extension);

  if (named === "zip" || named === "pdf") {
    const problem = bytes.length === 0 ? "is empty" : `is damaged, or is not really a ${extension} file`;
    throw new ManyhandsError("corrupt-file", `the file ${problem}: ask for a new copy`);
  }
  if (/<(!doctype html|html[\s>])/i.test(head) && /^\s*</.test(head)) return "html";
  if (named !== "html" && /^\s*<(\?xml|TEI)/.test(head)) return "tei";
  if (!named) throw unsupported(`${extension} files cannot be read: ${SAVE_AS}`);
  return named;
}
