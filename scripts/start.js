// Builds what is out of date and serves the page. Arguments go to Vite: `npm start -- --port 8080`.
import "./build.js";
import { npmTool, run } from "./shell.js";

run(...npmTool("vite"), "preview", "www", ...process.argv.slice(2));
