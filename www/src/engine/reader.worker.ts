import { expose } from "comlink";
import { type ReadDocument, type ReadOptions, readDocuments } from "manyhands/files";
import { type Failure, toFailure } from "./failure.ts";

export type Read =
  | { name: string; document: ReadDocument; failure?: undefined }
  | { name: string; document?: undefined; failure: Failure };

const api = {
  async read(file: File, options: ReadOptions): Promise<Read[]> {
    const items: Read[] = [];
    for await (const { name, document, error } of readDocuments(await file.arrayBuffer(), file.name, options)) {
      items.push(document ? { name, document } : { name, failure: toFailure(error) });
    }
    return items;
  },
};

export type ReaderApi = typeof api;
expose(api);
