import type { StructuredText } from "../types.js";

/** A document's text with its structure blanked out, for a sample in `knownWriters`. Offsets stay the same. */
export function proseOf({ text, structure = [] }: StructuredText): string {
  let prose = "";
  for (const { start, end } of structure) prose += text.slice(prose.length, start) + " ".repeat(end - start);
  return prose + text.slice(prose.length);
}
