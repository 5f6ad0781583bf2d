import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { preview } from "vite";

export const SINGLE_FILE = new URL("../../www/dist/manyhands.html", import.meta.url);

/** Serves the built page under a sub-path, as a static host would. */
export async function servePage() {
  const root = join(import.meta.dirname, "../../www");
  const options = { root, configFile: false, base: "/some/sub-path/", appType: "mpa", logLevel: "silent" };
  const server = await preview({ ...options, preview: { host: "127.0.0.1", port: 0 } });
  return { url: server.resolvedUrls.local[0], close: () => server.close() };
}

/** Another origin, which welcomes every request and lists it. */
export async function serveWitness() {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    response.writeHead(200, { "access-control-allow-origin": "*", "content-type": "text/javascript" }).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}/`, requests, close };
}
