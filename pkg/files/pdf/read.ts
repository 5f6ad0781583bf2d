// unpdf's build of pdf.js needs no worker or canvas. Its main entry refers to a package that webpack then demands.
import { getDocument, type PDFDocumentProxy } from "unpdf/pdfjs";
import { ManyhandsError } from "../../error.js";
import type { Composed } from "../composer.js";
import { encrypted, NEEDS_OCR } from "../format.js";
import { checkCount, checkSize, limits } from "../limits.js";
import { usual } from "../usual.js";
import { composePages } from "./layout.js";
import { type Page, type Piece, toFragments } from "./line.js";

type Matrix = [number, number, number, number, number, number];

/** What a font with no map to Unicode gives. */
const UNREADABLE = /[\p{Cc}\p{Co}\ufffd]/gu;
const ACCENTS = "`´ˆ˜¯˘˙¨˚˝ˇ¸";
const COMBINING = "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327";

/** TeX's default fonts draw an accent, step back, and draw the letter under it. */
function attachAccent(before: Piece | undefined, piece: Piece) {
  const accent = COMBINING[ACCENTS.indexOf(before?.text.at(-1) ?? " ")];
  if (!before || !accent || Math.abs(before.right - piece.left - 0.5 * piece.size) > 0.35 * piece.size) return;
  before.text = before.text.slice(0, -1);
  piece.text = piece.text.replace(/^./u, (letter) => (letter.replace("ı", "i") + accent).normalize());
}

const angleOf = ({ transform: [a, b] }: { transform: number[] }) =>
  (Math.round(Math.atan2(b ?? 0, a ?? 0) / (Math.PI / 18)) * 10 + 360) % 360;

async function readPage(pdf: PDFDocumentProxy, number: number): Promise<Page> {
  const page = await pdf.getPage(number);
  const { items, styles } = await page.getTextContent();
  const runs = items.filter((item) => "str" in item);
  const angle = usual(runs, angleOf, (run) => run.str.length) ?? 0;
  const mirrored =
    usual(
      runs,
      (run) => run.dir,
      (run) => run.str.trim().length,
    ) === "rtl";
  const viewport = page.getViewport({ scale: 1, rotation: Math.round(angle / 90) * 90 });
  page.cleanup();

  const pieces: Piece[] = [];
  let spaced = false;
  // Text at another angle than the rest is a watermark or a stamp.
  for (const [order, run] of runs.filter((run) => angleOf(run) === angle).entries()) {
    const [, , skew, height, x, y] = run.transform as Matrix;
    const [start, baseline] = viewport.convertToViewportPoint(x, y) as [number, number];
    const left = mirrored ? viewport.width - start - run.width : start;
    const text = run.str.trim();
    spaced ||= /^\s/.test(run.str);
    if (!text) continue;
    const monospace = styles[run.fontName]?.fontFamily === "monospace";
    const piece = {
      text,
      left,
      right: left + run.width,
      baseline,
      size: Math.hypot(skew, height),
      monospace,
      spaced,
      order,
    };
    attachAccent(pieces.at(-1), piece);
    pieces.push(piece);
    spaced = /\s$/.test(run.str);
  }
  return { height: viewport.height, lines: toFragments(pieces) };
}

async function readPages(bytes: Uint8Array): Promise<Page[]> {
  // pdf.js takes over the buffer that it is given, so it gets a copy.
  const task = getDocument({ data: bytes.slice(), verbosity: 0, disableFontFace: true });
  try {
    const pdf = await task.promise.catch((cause) => {
      throw cause?.name === "PasswordException" ? encrypted() : cause;
    });
    checkCount(pdf.numPages, limits.pdfPages, "pages");
    const pages = [];
    let size = 0;
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await readPage(pdf, number);
      size += page.lines.reduce((sum, line) => sum + line.text.length, 0);
      checkSize(size, limits.fileBytes, "unpacked, the text");
      pages.push(page);
    }
    return pages;
  } finally {
    await task.destroy();
  }
}

export async function readPdf(bytes: Uint8Array): Promise<Composed> {
  const pages = await readPages(bytes);
  const composed = composePages(pages);
  if (!composed.text)
    throw new ManyhandsError("no-text", `the PDF has no text, so it is probably a scan: ${NEEDS_OCR}`);
  if (composed.text.replace(UNREADABLE, "").length < 0.8 * composed.text.length) {
    throw new ManyhandsError("bad-encoding", `the PDF's fonts do not say which letters they draw: ${NEEDS_OCR}`);
  }
  const blank = pages.filter((page) => page.lines.length === 0).length;
  const warning = `No text was found on ${blank} of the ${pages.length} pages. If they are scans, they were not analysed.`;
  return { ...composed, warnings: blank > 0 ? [warning] : [] };
}
