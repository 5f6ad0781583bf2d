import { serve } from "./core/serve.js";

const handle = serve((reply) => postMessage(reply));
addEventListener("message", ({ data }) => handle(data));
addEventListener("messageerror", () => reportError(new Error("a request could not be read")));
