import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempDisposableSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js/lib/zip-core-native.js";
import { ManyhandsError } from "manyhands";

export const root = join(import.meta.dirname, "../..");
export const fixture = (name) => readFileSync(join(root, "tests/package/fixtures", name));
export const asset = (name) => new URL(import.meta.resolve(`manyhands/assets/${name}`));

export function rejects(promise, code, message = /./) {
  return assert.rejects(promise, (error) => {
    assert.ok(error instanceof ManyhandsError, `not a ManyhandsError: ${error}`);
    assert.equal(error.code, code, error.message);
    assert.match(error.message, message);
    return true;
  });
}

/** Each span as `[kind, text]`. */
export const spansOf = ({ text, structure }) => structure.map(({ kind, start, end }) => [kind, text.slice(start, end)]);

export async function zip(files, options = {}) {
  const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, dataDescriptor: false, ...options });
  for (const [name, content] of Object.entries(files)) {
    await writer.add(name, new Uint8ArrayReader(new Uint8Array(Buffer.from(content))));
  }
  return Buffer.from(await writer.close());
}

export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

/** A folder outside the checkout that is removed when the test file ends. */
export function scratchFolder(files = {}) {
  const { path, remove } = mkdtempDisposableSync(join(tmpdir(), "manyhands ünï 文 "));
  process.on("exit", remove);
  writeFiles(path, files);
  return path;
}

/** The timeout only turns a hang into a failure. */
export function node(args, options) {
  const { FORCE_COLOR, ...env } = process.env;
  return spawnSync(process.execPath, args, { cwd: root, env, encoding: "utf8", timeout: 600_000, ...options });
}

/** A small seeded generator of whole numbers below `limit`. */
export function seeded(seed) {
  return (limit) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * limit);
  };
}
