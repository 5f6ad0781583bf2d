import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { createAnalyzer } from "manyhands";
import { fixture, node, root, scratchFolder, zip } from "./helpers.js";
import { obama, oneWriter, paragraphsOf, twoWriters } from "./texts.js";

const cwd = scratchFolder({
  "two.txt": twoWriters,
  "george.txt": paragraphsOf("1792_george_washington_n", 8).join("\n\n"),
  "barack.txt": paragraphsOf("2013_barack_obama_d", 12, 40).join("\n\n"),
  "class/=1+1.docx": fixture("essay.docx"),
  "class/.DS_Store": "litter",
  "class/late/old.doc": fixture("old.doc"),
  "class/more.zip": await zip({ "essay.pdf": fixture("essay.pdf") }),
  "controls.zip": await zip({ "\x1b[2J\u009b\u202e.txt": `\x1b]0;title\x07${twoWriters}`, "\x1b[2J.doc": "" }),
});

const manyhands = (args, options) => node([join(root, "dist/command/main.js"), ...args], { cwd, ...options });
const json = (args, options) => JSON.parse(manyhands(["--json", ...args], options).stdout);

test("a finding is readable, cautious, and not a failure", () => {
  const { status, stdout } = manyhands(["two.txt"]);
  assert.equal(status, 0);
  assert.match(stdout, /^two\.txt: Reads like 2 writers\n.*\n {2}1+2+\n/);
  assert.ok(stdout.includes(`2 from “${obama[0].slice(0, 20)}`));
  assert.match(stdout, /not proof/);
  assert.ok(manyhands(["two.txt"], { env: { FORCE_COLOR: "1" } }).stdout.includes("\x1b[30;48;5;"));
  assert.equal(manyhands(["--fail-on-multiple", "two.txt"]).status, 3);
});

test("standard input gives the package's own result as JSON", async () => {
  const analysis = await (await createAnalyzer({ worker: false })).analyze(twoWriters);
  const results = json(["--with-text"], { input: fixture("essay.docx") });
  assert.deepEqual(results, [{ file: "standard input", ...analysis, warnings: [], text: twoWriters }]);
});

test("a bad file gets its own row and status 1, and the others are analysed", () => {
  const { status, stdout, stderr } = manyhands(["--csv", "--fail-on-multiple", ".", "../missing.txt"], {
    cwd: join(cwd, "class"),
  });
  assert.equal(status, 1);
  assert.deepEqual(
    stdout
      .trim()
      .split("\r\n")
      .map((row) => row.split(",", 3).join(" ")),
    [
      "file verdict reason",
      "'=1+1.docx multiple ",
      `${join("late", "old.doc")} error unsupported-format`,
      "more.zip/essay.pdf multiple ",
      "../missing.txt error load-failed",
    ],
  );
  assert.match(stderr, /old\.doc: .*\.docx.*\n.*missing\.txt: no such file/);
});

test("control characters in a text or its name never reach the terminal", () => {
  for (const flags of [[], ["--json"]]) {
    const { stdout, stderr } = manyhands([...flags, "controls.zip"]);
    assert.match(stdout, /\\u001b\[2J\\u009b\\u202e/);
    assert.doesNotMatch((stdout + stderr).replaceAll("\n", ""), /[\p{Cc}\u202e]/u);
  }
});

test("flags reach the analysis", () => {
  const cut = twoWriters.indexOf(obama[2]);
  const model = join(root, "models/default/model.onnx");
  const [forced] = json([
    "--authors=2",
    `--boundaries=${cut}`,
    "--exclude=0-20",
    "--method=neural",
    "--model",
    model,
    "two.txt",
  ]);
  assert.deepEqual(
    forced.segments.map(({ start }) => start),
    [0, cut],
  );
  assert.equal(forced.excluded[0].kind, "manual");
  const [named] = json(["--known", "George=george.txt", "--known", "Barack=barack.txt", "two.txt"]);
  assert.deepEqual(
    named.authors.map(({ name }) => name),
    ["George", "Barack"],
  );
  const [decoded] = json(["--encoding=utf-16le", "--with-text"], { input: Buffer.from(oneWriter, "utf16le") });
  assert.equal(decoded.text, oneWriter);
});

test("a bad command line names its fault and gives status 2", () => {
  const mistakes = [
    ["--colour"],
    ["--authors", "two"],
    ["--method", "tea-leaves"],
    ["--json", "--csv"],
    ["--known", "Ada=missing.txt"],
    ["--model", "two.txt"],
    ["--encoding", "klingon"],
  ];
  for (const flags of mistakes) {
    const { status, stdout, stderr } = manyhands([...flags, "two.txt"]);
    assert.deepEqual([status, stdout], [2, ""]);
    assert.ok(stderr.includes(flags[0].slice(2)), stderr);
  }
});

test("--help and --version", () => {
  assert.match(manyhands(["--help"]).stdout, /^Usage: manyhands/);
  assert.match(manyhands(["-v"]).stdout, /^\d+\.\d+\.\d+/);
});
