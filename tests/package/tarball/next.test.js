import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { test } from "node:test";
import { fixture } from "../helpers.js";
import { twoWriters } from "../texts.js";
import { visit } from "./browser.js";
import { expected, installedProject, succeed } from "./project.js";

const analyze = `import { createAnalyzer } from "manyhands";
  import { readDocument } from "manyhands/files";
  const analyze = async (bytes, name) =>
    (await createAnalyzer({ worker: true })).analyze(await readDocument(new Uint8Array(bytes), name));`;

const { folder } = installedProject(
  {
    "app/layout.js": "export default ({ children }) => <html><body>{children}</body></html>;",
    "app/page.js": `"use client"; ${analyze} globalThis.app = { analyze }; export default function Page() { return <p />; }`,
    "app/api/route.js": `${analyze}
      export const POST = async (request) => Response.json(await analyze(await request.arrayBuffer(), "upload"));`,
  },
  ...["next@16", "react@19", "react-dom@19"],
);
const next = "node_modules/next/dist/bin/next";
const options = { cwd: folder, env: { ...process.env, NEXT_TELEMETRY_DISABLED: "1" } };

function start(context) {
  const server = spawn(process.execPath, [next, "start", "--hostname", "127.0.0.1", "--port", "0"], options);
  context.after(() => server.kill());
  return new Promise((resolve, reject) => {
    let output = "";
    server.on("exit", () => reject(new Error(output)));
    server.stdout.on("data", (chunk) => {
      output += chunk;
      if (output.includes("Ready")) resolve(output.match(/http:\/\/127\.0\.0\.1:\d+/)[0]);
    });
  });
}

test("Next.js, on the server and in the client", async (context) => {
  succeed([next, "build"], options);
  const url = await start(context);
  const files = [Buffer.from(twoWriters), fixture("essay.docx"), fixture("essay.pdf")];
  for (const body of files) {
    assert.deepEqual(await (await fetch(`${url}/api`, { method: "POST", body })).json(), expected);
  }
  await visit(url, async ({ call }) => {
    for (const bytes of files) assert.deepEqual(await call("analyze", [...bytes], "upload"), expected);
  });
});
