import type { ExcludedSpan } from "manyhands/bare";

const LONGEST_HEADING = 120;
const NUMBERED = /^[#\s]*(chapter|part|book|section|letter|essay|no\.)\s+\S/i;
const CAPTION = /^(fig(ure)?|table)\b|^[^\p{L}]*$/iu;

/** Where the chapters start. Of the headings that the analysis left out, those like "Chapter 3" outrank the rest. */
export function chapterStarts(text: string, excluded: readonly ExcludedSpan[]): number[] {
  const headings: { start: number; numbered: boolean }[] = [];
  for (const { kind, start, end } of excluded) {
    if (kind !== "structure") continue;
    const lines = text.slice(start, end).split("\n");
    const titles = lines.filter((line) => line.length <= LONGEST_HEADING && !CAPTION.test(line));
    if (titles.length > 0) headings.push({ start, numbered: titles.some((title) => NUMBERED.test(title)) });
  }
  const numbered = headings.filter((heading) => heading.numbered);
  return (numbered.length > 1 ? numbered : headings).map(({ start }) => start);
}
