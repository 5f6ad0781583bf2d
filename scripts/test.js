// Runs every check, or only the groups that are named: `npm test -- lint package`.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { attempt, fail, npmTool, run } from "./shell.js";
import {
  needChromium,
  needNpmPackages,
  needRust,
  needRustLinters,
  needUv,
  targetFolder,
  WASM_TARGET,
  wantFirefox,
} from "./tools.js";

const build = (...flags) => run(process.execPath, "scripts/build.js", ...flags);

/** Given a glob, Node would pass a folder that has moved, with no test run. */
function nodeTests(folder) {
  const files = readdirSync(folder).filter((name) => /\.test\.m?js$/.test(name));
  return [process.execPath, "--test", "--test-concurrency=1", ...files.map((name) => join(folder, name))];
}

/** Each group gets ready, and returns its commands. */
const groups = {
  lint: () => [[...npmTool("@biomejs/biome", "biome"), "check", "--error-on-warnings"]],
  python() {
    // The tests run what they have trained through the lab and the package.
    build("--package");
    run("cargo", "build", "--locked", "--features", "lab");
    process.env.MANYHANDS_LAB = join(targetFolder(), "debug", "manyhands-lab");
    const uv = [needUv(), "run", "--directory", "train"];
    const everywhere = ["--config", "pyproject.toml", ".", "../benches"];
    return [
      [...uv, "ruff", "check", ...everywhere],
      [...uv, "ruff", "format", "--check", ...everywhere],
      [...uv, "mypy", "."],
      [...uv, "pytest"],
    ];
  },
  rust() {
    needRust();
    needRustLinters();
    return [
      ["cargo", "fmt", "--check"],
      ["cargo", "clippy", "--locked", "--features", "lab", "--all-targets", "--", "-D", "warnings"],
      ["cargo", "clippy", "--locked", "--target", WASM_TARGET, "--", "-D", "warnings"],
      ["cargo", "test", "--locked", "--features", "lab"],
    ];
  },
  package() {
    // The build runs tsc on pkg/.
    build("--package");
    return [nodeTests("tests/package")];
  },
  async tarball() {
    build("--package");
    await needChromium();
    return [nodeTests("tests/package/tarball")];
  },
  async page() {
    build();
    await needChromium();
    wantFirefox();
    return [
      [...npmTool("typescript", "tsc"), "--project", "www", "--noEmit"],
      [...npmTool("@playwright/test", "playwright"), "test", "-c", "tests/page"],
    ];
  },
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(groups);
for (const name of names) {
  if (!Object.hasOwn(groups, name)) fail(`no checks are called "${name}". Try: ${Object.keys(groups).join(", ")}.`);
}
needNpmPackages();
const failed = [];
for (const name of names) {
  console.error(`\nmanyhands: checking ${name}`);
  for (const command of await groups[name]()) if (!attempt(...command)) failed.push(command.join(" "));
}
if (failed.length > 0) fail(`these checks failed:\n  ${failed.join("\n  ")}`);
console.error("\nmanyhands: every check passed");
