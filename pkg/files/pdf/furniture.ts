import { joinRow, type Line, type Page, toRows } from "./line.js";

/** The share of a page's height, at the top and at the bottom, where running heads are looked for. */
const MARGIN = 0.2;
/** Closer to the edge than this, there is seldom body text. */
const EDGE = 0.06;
/** A running head takes at most this many lines. */
const ROWS = 2;

const PAGE_NUMBER = /^[-–—[( ]*(page |p\. )?(#|[ivx]+)( ?(of|\/) ?#)?[-–—\]) ]*$/;

interface Candidate {
  fragments: Line[];
  /** Its place on the page. */
  slot: number;
  /** What stays the same from page to page: the words, or the page number's distance from the page's index. */
  keys: string[];
  /** Whether it is furniture even on a single page. */
  evident: boolean;
  apart: boolean;
}

function candidatesOf({ lines, height }: Page, pageIndex: number, leading: number): Candidate[] {
  const rows = toRows(lines).map((fragments) => ({ fragments, line: joinRow(fragments) }));
  return [rows, rows.toReversed()].flatMap((inwards, fromBottom) => {
    const depths = inwards.slice(0, ROWS + 1).map(({ line }) => (fromBottom ? height - line.baseline : line.baseline));
    const gapAfter = (index: number, lines = 1.2) =>
      (depths[index + 1] ?? height) - (depths[index] ?? 0) > lines * leading;
    return inwards.slice(0, ROWS).flatMap(({ fragments, line }, index) => {
      if ((depths[index] ?? 0) > MARGIN * height) return [];
      const atEdge = (depths[index] ?? 0) < EDGE * height;
      const words = line.text.toLowerCase().replace(/\d+/g, "#");
      const number = line.text.match(/^\d{1,4}\b|\b\d{1,4}$/)?.[0];
      return {
        fragments,
        slot: Math.round((depths[index] ?? 0) / 2) * (fromBottom ? -1 : 1),
        keys: number ? [words, `${Number(number) - pageIndex}`] : [words],
        evident: index === 0 && (PAGE_NUMBER.test(words) || (atEdge && depths.length > 1 && gapAfter(0, 2.5))),
        apart: gapAfter(index) || gapAfter(ROWS - 1) || atEdge,
      };
    });
  });
}

/** Takes out page numbers, and the lines that recur at one place in the top or bottom margin. */
export function dropFurniture(pages: Page[], body: { size: number; leading: number }): Page[] {
  const slots = new Map<number, Candidate[]>();
  for (const candidate of pages.flatMap((page, index) => candidatesOf(page, index, body.leading))) {
    // Chapter headings recur too, but are larger.
    if (candidate.fragments.some(({ size }) => size > 1.25 * body.size)) continue;
    if (!slots.get(candidate.slot)?.push(candidate)) slots.set(candidate.slot, [candidate]);
  }

  const furniture = new Set<Line>();
  for (const slot of slots.values()) {
    const counts = new Map<string, number>();
    for (const key of slot.flatMap(({ keys }) => keys)) counts.set(key, (counts.get(key) ?? 0) + 1);
    const recurring = slot.filter(({ keys, apart }) => apart && keys.some((key) => (counts.get(key) ?? 0) > 1));
    // A slot that mostly holds running heads holds one on the other pages too, such as a short chapter's title.
    const isHeadSlot = recurring.length > slot.length / 2;
    for (const { fragments, evident, apart } of slot) {
      if (apart && (isHeadSlot || evident)) for (const line of fragments) furniture.add(line);
    }
  }
  return pages.map((page) => ({ ...page, lines: page.lines.filter((line) => !furniture.has(line)) }));
}
