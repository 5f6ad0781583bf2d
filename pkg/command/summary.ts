import { authorLabel, countOf, describeClue, describeExcluded, describeVerdict, formatProbability } from "../report.js";
import type { Analysis, Segment } from "../types.js";
import { paint, printable } from "./terminal.js";

const STRIP_WIDTH = 60;
const MAX_SEGMENTS = 20;
const MAX_CLUES = 3;
const EXCERPT_LENGTH = 44;
/** From the 256-colour table. None is red or green, which would read as bad or good. */
const COLOURS = [75, 214, 177, 80, 227, 218, 147, 180];

/** Each writer has a character as well as a colour, so the strip reads without colour too. */
const swatch = (author: number) =>
  paint(`30;48;5;${COLOURS[(author - 1) % COLOURS.length]}`, author < 36 ? author.toString(36) : "+");

function strip({ segments, excluded }: Analysis, length: number) {
  const cells = Array.from({ length: STRIP_WIDTH }, (_, cell) => {
    const offset = ((cell + 0.5) / STRIP_WIDTH) * length;
    if (excluded.some(({ start, end }) => start <= offset && offset < end)) return paint("2", "·");
    return swatch(segments.find(({ end }) => offset < end)?.author ?? 1);
  });
  return cells.join("");
}

function excerpt(text: string, start: number) {
  const words = text
    .slice(start, start + 10 * EXCERPT_LENGTH)
    .trim()
    .replace(/\s+/g, " ");
  const characters = [...words];
  return `“${characters.slice(0, EXCERPT_LENGTH).join("")}${characters.length > EXCERPT_LENGTH ? "…" : ""}”`;
}

function writerLines(analysis: Analysis, text: string) {
  const writers = analysis.authors.map(({ author, words, share }) => {
    const label = printable(authorLabel(analysis, author));
    return `${swatch(author)} ${label}: ${countOf(words, "word")}, ${Math.round(share * 100)}%`;
  });
  if (analysis.segments.length < 2) return writers;
  const passage = ({ author, start, confidence }: Segment) =>
    `${swatch(author)} from ${printable(excerpt(text, start))} (confidence ${formatProbability(confidence)})`;
  const unlisted = analysis.segments.length - MAX_SEGMENTS;
  const more = unlisted > 0 ? [`…and ${countOf(unlisted, "more passage")}, which --json lists.`] : [];
  return [...writers, "Passages:", ...analysis.segments.slice(0, MAX_SEGMENTS).map(passage), ...more];
}

/** One document's result, for a person at a terminal. */
export function summarize(
  { name, text, analysis, warnings }: { name: string; text: string; analysis: Analysis; warnings: string[] },
  options: { authors?: number },
): string {
  const { headline, detail, tentative } = describeVerdict(analysis, options);
  const picture = [strip(analysis, text.length) + (tentative ? " (tentative)" : ""), ...writerLines(analysis, text)];
  const clues = analysis.formattingClues
    .slice(0, MAX_CLUES)
    .map((clue) => `${describeClue(clue)} At ${excerpt(text, clue.offset)}; this does not affect the verdict.`);
  const notes = [describeExcluded(analysis) ?? [], clues, warnings].flat().map(printable);
  const lines = [printable(detail), ...(analysis.reason === "too-short" ? [] : picture), ...notes];
  return `${printable(name)}: ${paint("1", headline)}\n${lines.map((line) => `  ${line}\n`).join("")}`;
}
