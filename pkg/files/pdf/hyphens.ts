const BROKEN = /(?<![\p{L}-])([\p{L}-]*\p{L})[-‐]$/u;
const WORD = /\p{L}+(?:-\p{L}+)*/gu;
/** Prefixes that are written with a hyphen, though the document may never use them as words. */
const HYPHENATED_PREFIX = /^(self|well|non|half|anti|cross|quasi|\p{L})$/u;
/** No space follows these at a line end: a closed-up dash or slash, and scripts that have no spaces. */
const CLOSED_END = /(\S[-‐–—/]|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}、。，])$/u;

/** The two halves of a word that may have been broken at the end of `line`. */
function halves(line: string, next: string) {
  const head = line.slice(-60).match(BROKEN)?.[1]?.toLowerCase();
  const tail = next.match(/^\p{Ll}[\p{L}-]*/u)?.[0].toLowerCase();
  return head && tail ? { head, tail } : undefined;
}

/**
 * Gives a function that says what joins a line to the next: a `space`, `nothing`, or taking off a `hyphen`. Whether a
 * hyphen is the writer's or the typesetter's is judged from the document's own words, so it works in any language.
 */
export function lineJoiner(lines: string[]): (line: string, next: string) => "space" | "nothing" | "hyphen" {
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

  function isOneWord({ head, tail }: { head: string; tail: string }) {
    if (words.has(`${head}-${tail}`)) return false;
    if (words.has(head + tail)) return true;
    const compound = head.includes("-") || tail.includes("-") || HYPHENATED_PREFIX.test(head);
    const bothWords = words.has(head) && words.has(tail) && head.length > 2 && tail.length > 2;
    return hyphenates && !compound && !bothWords;
  }

  return (line, next) => {
    const found = halves(line, next);
    if (line.endsWith("\u00ad") || (found && isOneWord(found))) return "hyphen";
    // As in "pre- and post-war".
    if (found && /^(and|or)\s/.test(next)) return "space";
    return CLOSED_END.test(line.slice(-3)) ? "nothing" : "space";
  };
}
