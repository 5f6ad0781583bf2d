import sniff from "html-encoding-sniffer";
import { ManyhandsError } from "../error.js";

const badEncoding = (encoding: string, cause?: unknown) =>
  new ManyhandsError(
    "bad-encoding",
    `the file is not ${encoding} text: save it as UTF-8, or name its encoding, such as windows-1252 or utf-16le`,
    { cause },
  );

/** As a browser does it: by the byte-order mark, then `encoding`, then an HTML or XML file's own claim, then as UTF-8. */
export function decode(bytes: Uint8Array, { encoding, html }: { encoding?: string; html?: boolean } = {}): string {
  const label = sniff(bytes, { xml: !html, transportLayerEncodingLabel: encoding, defaultEncoding: "UTF-8" });
  let text: string;
  try {
    text = new TextDecoder(label, { fatal: true }).decode(bytes);
  } catch (cause) {
    throw badEncoding(label, cause);
  }
  // UTF-16 with no mark can pass for UTF-8 that is full of NULs. A stray one, as PDF viewers copy, does no harm.
  if (text.replaceAll("\0", "").length < 0.98 * text.length) throw badEncoding(label);
  return text;
}

export function checkEncoding(encoding: string) {
  try {
    new TextDecoder(encoding);
  } catch (cause) {
    throw new ManyhandsError("invalid-option", `bad option: encoding: "${encoding}" is not supported`, { cause });
  }
}
