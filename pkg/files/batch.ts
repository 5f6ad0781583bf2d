import { asManyhandsError, ManyhandsError } from "../error.js";
import type { Archive } from "./archive.js";
import { checkCount, checkSize, limits } from "./limits.js";
import { open, type ReadDocument, type ReadOptions } from "./read.js";

/** `name` is the file's own, or a path into a zip such as `essays.zip/Ada/draft.docx`. */
export type BatchItem =
  | { name: string; document: ReadDocument; error?: undefined }
  | { name: string; document?: undefined; error: ManyhandsError };

/** A course site zips what students upload, which may be zips. Anything deeper is not a submission. */
const MAX_ZIP_DEPTH = 3;

/** What operating systems and Word leave beside documents. */
export const isLitter = (path: string) => /(^|\/)(\.[^./]|~\$|__MACOSX(\/|$)|(Thumbs\.db|desktop\.ini)$)/.test(path);

export const byName = new Intl.Collator("en", { numeric: true }).compare;

/**
 * Yields the one document of a file, or each document of a zip. It never throws: a file that cannot be read is an
 * item with an `error`. A document is unpacked only when it is asked for.
 */
export function readDocuments(
  bytes: Uint8Array | ArrayBuffer,
  fileName: string,
  options: ReadOptions = {},
): AsyncGenerator<BatchItem, void> {
  const used = { bytes: 0, entries: 0 };

  function admit(archive: Archive, depth: number) {
    checkCount(depth + 1, MAX_ZIP_DEPTH, "zips within zips");
    const entries = [...archive].filter(([path]) => !isLitter(path)).sort(([a], [b]) => byName(a, b));
    if (entries.length === 0) throw new ManyhandsError("no-text", "the zip holds no files");
    // An entry that is too large by itself is never unpacked, and fails alone.
    const sizes = entries.map(([, entry]) => entry.uncompressedSize).filter((size) => size <= limits.fileBytes);
    const bytes = sizes.reduce((sum, size) => sum + size, used.bytes);
    checkSize(bytes, limits.batchBytes, "unpacked, the zip");
    checkCount(used.entries + entries.length, limits.zipEntries, "zipped files");
    used.bytes = bytes;
    used.entries += entries.length;
    return entries;
  }

  async function* read(name: string, load: () => Promise<typeof bytes>, depth: number): AsyncGenerator<BatchItem> {
    try {
      const opened = await open(await load(), name, options);
      if ("document" in opened) return yield { name, document: opened.document };
      const { unpack } = await import("./archive.js");
      for (const [path, entry] of admit(opened.archive, depth)) {
        yield* read(`${name}/${path}`, () => unpack(entry), depth + 1);
      }
    } catch (cause) {
      yield { name, error: asManyhandsError(cause, "corrupt-file", "the file cannot be read") };
    }
  }

  return read(fileName, async () => bytes, 0);
}
