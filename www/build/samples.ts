import type { Plugin } from "vite";
import { type Sample, samplePath, samples } from "../src/samples.ts";
import { address } from "./addresses.ts";

/** `1801_thomas_jefferson_dr` is by Thomas Jefferson. */
const signer = (name: string) =>
  name
    .split("_")
    .slice(1, -1)
    .join(" ")
    .replace(/\b\w/g, (initial) => initial.toUpperCase());

function compose({ parts, chapters }: Sample) {
  let text = "";
  const truth = parts.map(([name, words], index) => {
    const start = text.length;
    text += `${chapters ? `Chapter ${index + 1}\n\n` : ""}${address(name, words)}\n${index + 1 < parts.length ? "\n" : ""}`;
    return { start, end: text.length, name: signer(name) };
  });
  return { text, truth };
}

export const sampleTexts = (): Plugin => ({
  name: "sample-texts",
  buildStart() {
    for (const sample of samples) {
      this.emitFile({ type: "asset", fileName: samplePath(sample), source: JSON.stringify(compose(sample)) });
    }
  },
});
