// Builds the package and, unless given --package, the page.
import { buildPackage } from "./package.js";
import { npmTool, run } from "./shell.js";
import { needNpmPackages } from "./tools.js";

needNpmPackages();
buildPackage();
if (!process.argv.includes("--package")) run(...npmTool("vite"), "build", "www");
