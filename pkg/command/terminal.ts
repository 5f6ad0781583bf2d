const UNSAFE = /[\p{Cc}\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/gu;

const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** Control characters in a document or its name could move the cursor, or reorder what is shown. */
export const printable = (text: string) => text.replace(UNSAFE, escaped);

/** `JSON.stringify` escapes only the ASCII control characters. */
export const printableJson = (value: unknown) => printable(JSON.stringify(value));

const { FORCE_COLOR, NO_COLOR, TERM } = process.env;
const coloured = FORCE_COLOR ? FORCE_COLOR !== "0" : process.stdout.isTTY && !NO_COLOR && TERM !== "dumb";

/** Applies an ANSI graphic code, if the output takes colours. */
export const paint = (code: string, text: string) => (coloured ? `\x1b[${code}m${text}\x1b[0m` : text);

const BAR_WIDTH = 30;
/** Milliseconds. Quick work shows no bar. */
const BAR_DELAY = 300;

export function progressBar() {
  const began = performance.now();
  let shown: number | undefined;
  return {
    update(fraction: number) {
      const percent = Math.round(100 * fraction);
      if (!process.stderr.isTTY || percent === shown || performance.now() - began < BAR_DELAY) return;
      shown = percent;
      process.stderr.write(`\r${"█".repeat(Math.round(fraction * BAR_WIDTH)).padEnd(BAR_WIDTH, "░")} ${percent}%`);
    },
    clear() {
      if (shown !== undefined) process.stderr.write("\r\x1b[K");
    },
  };
}
