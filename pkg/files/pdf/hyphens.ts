const BROKEN = /(?<![\p{L}-])([\p{L}-]*\p{L})( ?)[-‐]$/u;
const WORD = /\p{L}+(?:-\p{L}+)*/gu;
/** Prefixes that are written with a hyphen, though the document may never use them as words. */
const HYPHENATED_PREFIX = /^(self|well|non|half|anti|cross|quasi|\p{L})$/u;
/** No space follows these at a line end: a closed-up dash or slash, and scripts that have no spaces. */
const CLOSED_END = /(\S[-‐–—/]|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}、。，])$/u;

interface Halves {
  head: string;
  tail: string;
  /** LibreOffice sets the hyphen of a justified line a little apart, which pdf.js reads as a space. */
  loose: boolean;
}

/** How a line meets the next: how many characters to take off its end, and whether a space follows. */
interface Joint {
  trim: number;
  space: boolean;
}

/** The two halves of a word that may have been broken at the end of `line`. */
function halves(line: string, next: string): Halves | undefined {
  const [, head, gap] = line.slice(-60).toLowerCase().match(BROKEN) ?? [];
  const tail = next.match(/^\p{Ll}[\p{L}-]*/u)?.[0].toLowerCase();
  return head && tail ? { head, tail, loose: Boolean(gap) } : undefined;
}

/** Whether a hyphen is the writer's or the typesetter's is judged from the document's own words, in any language. */
export function lineJoiner(lines: string[]): (line: string, next: string) => Joint {
  const breaks = lines.map((line, index) => halves(line, lines[index + 1] ?? ""));
  const words = new Set<string>();
  for (const [index, line] of lines.entries()) {
    const found = line.toLowerCase().match(WORD) ?? [];
    for (const word of found.slice(breaks[index - 1] ? 1 : 0, breaks[index] ? -1 : undefined)) {
      words.add(word);
      if (word.includes("-")) for (const part of word.split("-")) words.add(part);
    }
  }

  // A word processor breaks a line at a compound's hyphen now and then. A hyphenating program does so far more often.
  const broken = breaks.filter((found) => found !== undefined);
  const proven = broken.filter(({ head, tail }) => words.has(head + tail)).length;
  const hyphenates = proven > broken.length / 6 || broken.length > lines.length / 16;

  const spacedDashes = lines.some((line) => line.includes(" - "));

  function isOneWord({ head, tail }: Halves) {
    if (words.has(`${head}-${tail}`)) return false;
    if (words.has(head + tail)) return true;
    if (!hyphenates || HYPHENATED_PREFIX.test(head)) return false;
    const [heads, [after = "", ...tails]] = [head.split("-"), tail.split("-")];
    // Within a longer compound, as in "high-spir-ited" and "state-of-the-art".
    if (heads.length > 1 || tails.length > 0) return heads.length <= 2 && !words.has(after);
    // Short halves, as in "in-to", are words by chance.
    return ![head, tail].every((half) => half.length > 2 && words.has(half));
  }

  return (line, next) => {
    const found = halves(line, next);
    if (line.endsWith("\u00ad")) return { trim: 1, space: false };
    if (!found) return { trim: 0, space: !CLOSED_END.test(line.slice(-3)) };
    const isDash = found.loose && (!hyphenates || (spacedDashes && !words.has(found.head + found.tail)));
    // The second is as in "pre- and post-war".
    if (isDash || (/^(and|or)\s/.test(next) && !words.has(found.head + found.tail))) return { trim: 0, space: true };
    return { trim: found.loose ? 2 : Number(isOneWord(found)), space: false };
  };
}
