import { createReadStream } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { getSystemErrorMap } from "node:util";
import { ManyhandsError } from "../error.js";
import { byName, isLitter } from "../files/batch.js";
import { checkSize } from "../files/limits.js";
import { type BatchItem, limits, type ReadOptions, readDocuments } from "../files.js";

/** A pipe has no size until it ends, so the limit is checked on the way. */
async function collect(stream: AsyncIterable<Uint8Array>) {
  const chunks = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    checkSize(size, limits.fileBytes, "so far, the input");
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function unreadable(cause: unknown) {
  if (cause instanceof ManyhandsError) return cause;
  const { errno = 0, message } = cause as NodeJS.ErrnoException;
  return new ManyhandsError("load-failed", getSystemErrorMap().get(errno)?.[1] ?? message, { cause });
}

async function* readFolder(folder: string, options: ReadOptions): AsyncGenerator<BatchItem> {
  const names = (await readdir(folder, { withFileTypes: true })).filter(({ name }) => !isLitter(name));
  for (const entry of names.sort((a, b) => byName(a.name, b.name))) {
    const path = join(folder, entry.name);
    const target = await stat(path).catch(() => undefined);
    // A link to a folder may lead round in a circle, and a pipe may never end.
    if (entry.isDirectory() || !target || target.isFile()) yield* readPath(path, options);
  }
}

async function* readPath(path: string, options: ReadOptions): AsyncGenerator<BatchItem> {
  try {
    if (path === "-") return yield* readDocuments(await collect(process.stdin), "standard input", options);
    const found = await stat(path);
    if (found.isDirectory()) return yield* readFolder(path, options);
    checkSize(found.size, limits.fileBytes, "the file");
    yield* readDocuments(await collect(createReadStream(path)), path, options);
  } catch (cause) {
    yield { name: path, error: unreadable(cause) };
  }
}

/** The documents of a file, a zip, a folder or `-`. Yields at least one item, and never throws. */
export async function* readInput(path: string, options: ReadOptions): AsyncGenerator<BatchItem> {
  let empty = true;
  for await (const item of readPath(path, options)) {
    empty = false;
    yield item;
  }
  if (empty) yield { name: path, error: new ManyhandsError("no-text", "the folder holds no files") };
}
