// A user's project: an empty folder outside the checkout, with the packed tarball installed in it.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { createAnalyzer } from "manyhands";
import { node, root, scratchFolder } from "../helpers.js";
import { twoWriters } from "../texts.js";

/** What the checkout's own build answers. */
export const expected = await (await createAnalyzer({ worker: false })).analyze(twoWriters);

/** Runs Node to its end and gives what it printed. */
export function succeed(args, options) {
  const { status, stdout, stderr } = node(args, options);
  assert.equal(status, 0, stdout + stderr);
  return stdout;
}

export function npm(cwd, ...args) {
  assert.ok(existsSync(process.env.npm_execpath ?? ""), "run these tests with: npm test -- tarball");
  return succeed([process.env.npm_execpath, ...args], { cwd });
}

export function installedProject(files, ...packages) {
  const folder = scratchFolder({ "package.json": '{ "private": true, "type": "module" }', ...files });
  const [packed] = Object.values(JSON.parse(npm(root, "pack", "--json", "--pack-destination", folder)));
  npm(folder, "install", "--prefer-offline", "--no-audit", `./${packed.filename}`, ...packages);
  return { folder, tarball: join(folder, packed.filename), files: packed.files.map(({ path }) => path) };
}
