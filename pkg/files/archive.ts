import {
  type FileEntry,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
} from "@zip.js/zip.js/lib/zip-core.js";
import { asManyhandsError } from "../error.js";
import { decode } from "./decode.js";
import { encrypted } from "./format.js";
import { checkCount, checkSize, limits } from "./limits.js";

/** zip.js would otherwise start blob workers, which a strict content security policy refuses. */
const ON_THIS_THREAD = { useWebWorkers: false };

const damaged = (cause: unknown) =>
  asManyhandsError(cause, "corrupt-file", "the file's zip container is damaged or cut short: ask for a new copy");

/** A zip's files, by path. Nothing is unpacked yet. */
export type Archive = Map<string, FileEntry>;

export async function openArchive(bytes: Uint8Array): Promise<Archive> {
  const archive: Archive = new Map();
  let count = 0;
  try {
    for await (const entry of new ZipReader(new Uint8ArrayReader(bytes), ON_THIS_THREAD).getEntriesGenerator()) {
      checkCount(++count, limits.zipEntries, "zipped files");
      if (!entry.directory) archive.set(entry.filename.replaceAll("\\", "/"), entry);
    }
  } catch (cause) {
    throw damaged(cause);
  }
  return archive;
}

/** zip.js stops at the size that an entry declares, so checking that size is enough. */
export function checkUnpackedSize(entries: FileEntry[], limit = limits.fileBytes) {
  const size = entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0);
  checkSize(size, limit, "unpacked, the file");
}

export async function unpack(entry: FileEntry): Promise<Uint8Array> {
  if (entry.encrypted) throw encrypted();
  checkUnpackedSize([entry]);
  return entry.getData(new Uint8ArrayWriter(), { checkSignature: true }).catch((cause) => {
    throw damaged(cause);
  });
}

export function entryAt(archive: Archive, path: string): FileEntry {
  const entry = archive.get(path);
  if (!entry) throw damaged(`${path} is missing`);
  return entry;
}

export const unpackText = async (archive: Archive, path: string) => decode(await unpack(entryAt(archive, path)));

/** A zip without compression. */
export async function pack(files: Map<string, string>): Promise<Uint8Array<ArrayBuffer>> {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { ...ON_THIS_THREAD, level: 0 });
  for (const [path, text] of files) await writer.add(path, new Uint8ArrayReader(new TextEncoder().encode(text)));
  return writer.close();
}
