import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

// Every path in these scripts is relative to the repository's root.
process.chdir(join(import.meta.dirname, ".."));

export const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

export function fail(message) {
  console.error(`manyhands: ${message}`);
  process.exit(1);
}

/** Runs a program and tells whether it succeeded. It prints to stderr, since `npm pack --json` owns stdout. */
export function attempt(program, ...args) {
  const { status, error } = spawnSync(program, args, { stdio: ["inherit", 2, 2] });
  if (error) console.error(`manyhands: cannot run ${program} (${error.code})`);
  return status === 0;
}

export function run(...command) {
  if (!attempt(...command)) fail(`this failed: ${command.join(" ")}`);
}

/** What a program prints, or `undefined` if it is missing or fails. */
export function outputOf(program, ...args) {
  const { status, stdout } = spawnSync(program, args, { encoding: "utf8" });
  return status === 0 ? stdout.trim() : undefined;
}

/** The command for a program in an npm package. It needs no shell, so it is the same on Windows. */
export function npmTool(packageName, program = packageName) {
  const folder = join("node_modules", packageName);
  const { bin } = readJson(join(folder, "package.json"));
  return [process.execPath, join(folder, typeof bin === "string" ? bin : bin[program])];
}
