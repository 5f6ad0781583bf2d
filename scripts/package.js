// Builds the npm package into dist/.
import { createHash } from "node:crypto";
import {
  chmodSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, join } from "node:path";
import { npmTool, readJson, run } from "./shell.js";
import { needRust, needWasmBindgen, targetFolder, WASM_TARGET } from "./tools.js";

/** Skips link-time optimisation and wasm-opt, which take minutes. The wasm gives the same answers, and can be profiled. */
const quick = Boolean(process.env.MANYHANDS_QUICK);
const STAGE = "target/package";

const filesIn = (path) =>
  statSync(path).isDirectory() ? readdirSync(path).flatMap((name) => filesIn(join(path, name))) : [path];

/** Runs `build` unless `output` exists and was built from the same inputs. */
function step(name, { inputs, output, variant = "" }, build) {
  const hash = createHash("sha256").update(variant);
  for (const file of ["scripts/package.js", ...inputs].flatMap(filesIn).sort()) {
    hash.update(file).update(readFileSync(file));
  }
  const [stamp, digest] = [join(STAGE, `${name}.stamp`), hash.digest("hex")];
  if (existsSync(output) && existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  console.error(`manyhands: building the ${name}`);
  rmSync(stamp, { force: true });
  build();
  mkdirSync(STAGE, { recursive: true });
  writeFileSync(stamp, digest);
}

function buildWasm() {
  needRust();
  const wasmBindgen = needWasmBindgen();
  const profile = quick ? "release" : "wasm";
  // With an rlib among the crate types, cargo skips link-time optimisation.
  run("cargo", "rustc", "--lib", "--crate-type=cdylib", "--locked", "--target", WASM_TARGET, "--profile", profile);
  const compiled = join(targetFolder(), WASM_TARGET, profile, "manyhands.wasm");
  run(wasmBindgen, compiled, "--target=no-modules", "--no-typescript", "--out-dir", STAGE);
  const wasm = join(STAGE, "manyhands_bg.wasm");
  // The instances of a generic function then lie side by side, which makes the gzipped file 6% smaller.
  const passes = ["-Oz", "--reorder-functions-by-name", "--strip-debug", "--strip-producers"];
  if (!quick) run(...npmTool("binaryen", "wasm-opt"), ...passes, wasm, "-o", wasm);
}

/** Node's `require` loads ES modules, so both ways of loading share one copy. TypeScript still wants .cjs entries. */
function writeCommonJsEntries() {
  for (const conditions of Object.values(readJson("package.json").exports)) {
    const entry = (conditions.node ?? conditions).require;
    if (!entry) continue;
    const module = `"./${basename(entry, ".cjs")}.js"`;
    writeFileSync(entry, `module.exports = require(${module});\n`);
    const excuse = "// @ts-ignore: `module: node16` does not know that Node can require an ES module.";
    writeFileSync(entry.replace(/cjs$/, "d.cts"), `${excuse}\nexport * from ${module};\n`);
  }
}

function buildDist() {
  rmSync("dist", { recursive: true, force: true });
  run(...npmTool("typescript", "tsc"));
  writeCommonJsEntries();
  const glue = readFileSync(join(STAGE, "manyhands.js"), "utf8");
  // The parameters hide two globals that the glue looks for, since touching them makes Node load its HTTP client.
  const wrapped = `export function createBindings(Request, Response) {\n${glue}\nreturn wasm_bindgen;\n}\n`;
  writeFileSync("dist/core/bindings.js", wrapped);
  mkdirSync("dist/assets");
  copyFileSync(join(STAGE, "manyhands_bg.wasm"), "dist/assets/manyhands.wasm");
  copyFileSync("models/methods/lexicon.bin", "dist/assets/lexicon.bin");
  copyFileSync("models/default/model.onnx", "dist/assets/model.onnx");
  chmodSync(readJson("package.json").bin.manyhands, 0o755);
}

export function buildPackage() {
  const rust = ["src", "models/methods", "Cargo.toml", "Cargo.lock", ".cargo"];
  step("wasm", { inputs: rust, output: join(STAGE, "manyhands_bg.wasm"), variant: `quick=${quick}` }, buildWasm);
  const inputs = ["pkg", "package.json", "tsconfig.json", "models/default/model.onnx", join(STAGE, "wasm.stamp")];
  step("package", { inputs, output: "dist/assets/model.onnx" }, buildDist);
}
