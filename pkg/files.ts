export { type BatchItem, readDocuments } from "./files/batch.js";
export { type DocumentFormat, fileExtensions } from "./files/format.js";
export { limits } from "./files/limits.js";
export { proseOf } from "./files/prose.js";
export { type ReadDocument, type ReadOptions, readDocument } from "./files/read.js";
