// The ways in which the same prose gets saved. None adds, removes or changes a letter.

const eachParagraph = (text, change) =>
  text
    .split(/\n{2,}/)
    .map(change)
    .join("\n\n");

const wrap = (columns) => (text) =>
  text.replace(new RegExp(`(?![^\\n]{1,${columns}}$)([^\\n]{1,${columns}}) `, "gm"), "$1\n");

function everyNth(text, pattern, nth, replace) {
  let count = 0;
  return text.replace(pattern, (match) => (++count % nth === 0 ? replace(match) : match));
}

const LIGATURES = { ff: "ﬀ", fi: "ﬁ", fl: "ﬂ" };

export const FORMS = {
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  CR: (text) => text.replaceAll("\n", "\r"),
  "byte-order mark": (text) => `\ufeff${text}`,
  "trailing spaces": (text) => text.replace(/$/gm, "  "),
  "several blank lines": (text) => text.replaceAll("\n\n", "\n\n\n\n"),
  "indented paragraphs": (text) => eachParagraph(text, (paragraph) => `    ${paragraph}`),
  "wrapped at 72": wrap(72),
  "wrapped at 80": wrap(80),
  "one newline between paragraphs": (text) => text.replace(/\n{2,}/g, "\n"),
  "curly quotes": (text) =>
    text
      .replace(/(?<=^|[\s([—])"/g, "“")
      .replace(/(?<=^|[\s([—“])'/g, "‘")
      .replaceAll('"', "”")
      .replaceAll("'", "’"),
  "straight quotes": (text) => text.replace(/[“”]/g, '"').replace(/[‘’]/g, "'"),
  "em dashes": (text) => text.replace(/(?<!-)--(?!-)/g, "—"),
  "double hyphens": (text) => text.replaceAll("—", "--"),
  "ellipsis character": (text) => text.replaceAll("...", "…"),
  "three dots": (text) => text.replaceAll("…", "..."),
  "two spaces after a stop": (text) => text.replace(/([.!?]) (?=\S)/g, "$1  "),
  NFD: (text) => text.normalize("NFD"),
  "no-break spaces": (text) => everyNth(text, / /g, 7, () => "\u00a0"),
  "soft hyphens": (text) => text.replace(/([a-z]{4})(?=[a-z]{3})/g, "$1\u00ad"),
  "zero-width characters": (text) => everyNth(text, /[a-z]/g, 37, (letter) => `${letter}\u200b`),
  ligatures: (text) => text.replace(/f[fil]/g, (pair) => LIGATURES[pair]),
};

function authorOfEachWord(text, { segments }) {
  const words = text.matchAll(/\p{L}[\p{L}\p{M}\p{Cf}]*/gu);
  return Array.from(words, ({ index }) => segments.find(({ end }) => index < end).author);
}

/** The share of words that two analyses of the same prose give to different authors. */
export function movedShare(text, analysis, otherText, otherAnalysis) {
  const [first, second] = [authorOfEachWord(text, analysis), authorOfEachWord(otherText, otherAnalysis)];
  return first.filter((author, index) => author !== second[index]).length / first.length;
}
