import { asset } from "./assets.ts";
import { type Failure, toFailure } from "./failure.ts";
import type { Read, ReaderApi } from "./reader.worker.ts";
import workerUrl from "./reader.worker.ts?worker&url";
import { Thread } from "./thread.ts";

export type { Read };

const thread = new Thread<ReaderApi>(asset(workerUrl, "the file reader"), "file reader");

/** The documents in a file: one, or those of a zip. It never rejects. */
export function readFile(file: File, signal?: AbortSignal, encoding?: string): Promise<Read[]> {
  const reading = thread.run((api) => api.read(file, { encoding }), signal);
  return reading.catch((thrown) => [{ name: file.name, failure: toFailure(thrown) }]);
}

/** What older Windows programs save as "plain text". The reader does not guess it, so the page offers it. */
export const LEGACY_ENCODING = "windows-1252";
export const mayBeLegacy = ({ code, message }: Failure) => code === "bad-encoding" && message.includes(LEGACY_ENCODING);
