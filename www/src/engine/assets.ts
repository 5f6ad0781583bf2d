import { ManyhandsError } from "manyhands/bare";

/** In the single-file page, an asset is gzipped into a `<script>` that bears its name. */
async function open(url: string): Promise<ReadableStream<Uint8Array<ArrayBuffer>>> {
  const packed = document.getElementById(url.slice(url.lastIndexOf("/") + 1))?.textContent;
  const response = await fetch(packed ?? url);
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  return packed ? response.body.pipeThrough(new DecompressionStream("gzip")) : response.body;
}

/** A function that downloads an asset once. After a failure, the next call tries again. */
export function asset(url: string, what: string, onBytes?: (received: number) => void): () => Promise<Blob> {
  let loading: Promise<Blob> | undefined;
  async function load() {
    let received = 0;
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, output) {
        received += chunk.length;
        onBytes?.(received);
        output.enqueue(chunk);
      },
    });
    try {
      return await new Response((await open(url)).pipeThrough(counter)).blob();
    } catch (cause) {
      loading = undefined;
      const message = `${what} could not be downloaded (${(cause as Error).message}): check your connection`;
      throw new ManyhandsError("load-failed", message, { cause });
    }
  }
  return () => (loading ??= load());
}
