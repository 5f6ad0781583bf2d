import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { npmTool } from "../../../scripts/shell.js";
import { fixture, root, writeFiles } from "../helpers.js";
import { paragraphsOf, twoWriters } from "../texts.js";
import { expected, installedProject, npm, succeed } from "./project.js";

const { folder, tarball, files } = installedProject({
  "essay.txt": twoWriters,
  "essay.docx": fixture("essay.docx"),
  "essay.pdf": fixture("essay.pdf"),
});
const inProject = (...args) => succeed(args, { cwd: folder });

const main = `async function main() {
  const document = await readDocument(readFileSync("essay.docx"), "essay.docx");
  console.log(JSON.stringify(await (await createAnalyzer({ worker: true })).analyze(document)));
}
main();`;

test("the tarball holds the default weights, their terms, and no other weights", () => {
  assert.deepEqual(
    files.filter((path) => /\.onnx$|classroom/.test(path)),
    ["dist/assets/model.onnx"],
  );
  for (const licence of ["MIT", "APACHE", "WEIGHTS"]) assert.ok(files.includes(`LICENSE-${licence}`));
});

test("import and require give the checkout's answer", () => {
  writeFiles(folder, {
    "main.mjs": `import { readFileSync } from "node:fs"; import { createAnalyzer } from "manyhands";
      import { readDocument } from "manyhands/files"; ${main}`,
    "main.cjs": `const { readFileSync } = require("node:fs"); const { createAnalyzer } = require("manyhands");
      const { readDocument } = require("manyhands/files"); ${main}`,
  });
  for (const script of ["main.mjs", "main.cjs"]) assert.deepEqual(JSON.parse(inProject(script)), expected);
});

test("npx runs the command", () => {
  const [{ segments }] = JSON.parse(npm(folder, "exec", "--no", "--", "manyhands", "--json", "essay.pdf"));
  assert.deepEqual(segments, expected.segments);
});

test("publint and attw find nothing", () => {
  assert.match(succeed([npmTool("publint")[1], "--strict", tarball]), /All good/);
  assert.match(succeed([npmTool("@arethetypeswrong/cli", "attw")[1], tarball]), /No problems found/);
});

test("the types hold in a strict project, as an ES module and as CommonJS", () => {
  const source = `import { type Analysis, createAnalyzer } from "manyhands";
    import { readDocument } from "manyhands/files";
    export async function main(): Promise<Analysis> {
      const analyzer = await createAnalyzer();
      // @ts-expect-error
      analyzer.analyze("", { authors: "2" });
      return analyzer.analyze(await readDocument(new Uint8Array(), "a.txt"));
    }`;
  writeFiles(folder, { "typed.mts": source, "typed.cts": source });
  const tsc = join(root, npmTool("typescript", "tsc")[1]);
  assert.equal(inProject(tsc, "--noEmit", "--strict", "--module", "node16", "typed.mts", "typed.cts"), "");
});

test("the examples in the API reference print what they say", () => {
  writeFiles(folder, { "washington.txt": paragraphsOf("1792_george_washington_n", 8).join("\n\n") });
  const examples = [...readFileSync(join(root, "docs/api.md"), "utf8").matchAll(/^```js\n(.*?)^```/gms)];
  assert.ok(examples.length >= 4);
  for (const [, example] of examples) {
    writeFiles(folder, { "example.mjs": example });
    const promised = [...example.matchAll(/\/\/ → (.*)/g)].map(([, line]) => line);
    assert.deepEqual(inProject("example.mjs").trim().split(/\r?\n/), promised);
  }
});
