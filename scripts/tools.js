// Each function finds a tool, installs it if it can, and otherwise says what to install.
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { attempt, fail, npmTool, outputOf, readJson, run } from "./shell.js";

const TOOLS = resolve("target/tools");
export const WASM_TARGET = "wasm32-unknown-unknown";

export function needNpmPackages() {
  const stale = Object.entries(readJson("package-lock.json").packages).some(([folder, { version, optional }]) => {
    const manifest = join(folder, "package.json");
    return folder && !optional && !(existsSync(manifest) && readJson(manifest).version === version);
  });
  if (!stale) return;
  const npm = process.env.npm_execpath ? [process.execPath, process.env.npm_execpath] : ["npm"];
  // Scripts are off because `prepare` would start this build again. `npm pack --dry-run` passes its flag down.
  run(...npm, "ci", "--include=dev", "--ignore-scripts", "--no-dry-run", "--no-global");
}

export function needRust() {
  if (!outputOf("cargo", "--version")) fail("Rust is missing. Install it from https://rustup.rs and try again.");
  const library = outputOf("rustc", "--print", "target-libdir", "--target", WASM_TARGET);
  if (!existsSync(library ?? "") && !attempt("rustup", "target", "add", WASM_TARGET)) {
    fail(`Rust's standard library for ${WASM_TARGET} is missing, and rustup could not add it.`);
  }
}

export const targetFolder = () =>
  JSON.parse(outputOf("cargo", "metadata", "--no-deps", "--format-version=1")).target_directory;

export function needRustLinters() {
  if (outputOf("cargo", "fmt", "--version") && outputOf("cargo", "clippy", "--version")) return;
  if (!attempt("rustup", "component", "add", "rustfmt", "clippy")) fail("rustfmt or clippy is missing.");
}

/** The program must have the same version as the library in Cargo.lock. */
export function needWasmBindgen() {
  const [, version] = readFileSync("Cargo.lock", "utf8").match(/name = "wasm-bindgen"\s+version = "(.+)"/);
  const own = join(TOOLS, "bin", "wasm-bindgen");
  const found = ["wasm-bindgen", own].find((program) => outputOf(program, "--version")?.split(" ")[1] === version);
  if (found) return found;
  run("cargo", "install", "wasm-bindgen-cli", "--debug", "--bin=wasm-bindgen", `--version=${version}`, "--root", TOOLS);
  return own;
}

export function needUv() {
  const own = join(TOOLS, "python", "bin", "uv");
  const found = ["uv", own].find((program) => outputOf(program, "--version"));
  if (found) return found;
  if (!attempt("python3", "-m", "pip", "install", "--quiet", "--target", join(TOOLS, "python"), "uv")) {
    fail("uv is missing, and pip could not install it. See https://docs.astral.sh/uv/ and try again.");
  }
  return own;
}

function onPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Installs a Debian package, but never asks for more rights than the script already has. */
function aptInstall(name) {
  if (process.getuid?.() !== 0 || !onPath("apt-get")) return false;
  return attempt("apt-get", "update", "-qq") && attempt("apt-get", "install", "-qqy", "--no-install-recommends", name);
}

/** Sets `FIREFOX` if it can. Without it, the page's one test in Firefox is reported as skipped. */
export function wantFirefox() {
  const installed = () => onPath("firefox-esr", "firefox");
  process.env.FIREFOX ||= installed() || (aptInstall("firefox-esr") && installed()) || "";
}

/** Sets `CHROMIUM`, which the browser tests read, to the browser's path. */
export async function needChromium() {
  const installed = () => onPath("chromium", "chromium-browser", "google-chrome");
  const { chromium } = await import("playwright-core");
  const downloaded = () => [chromium.executablePath()].find(existsSync);
  process.env.CHROMIUM =
    process.env.CHROMIUM ||
    installed() ||
    downloaded() ||
    (aptInstall("chromium") && installed()) ||
    (attempt(...npmTool("playwright-core"), "install", "--no-shell", "chromium") && downloaded()) ||
    fail("Chromium is missing. Install it or Chrome, and put it on PATH or its path in CHROMIUM.");
}
