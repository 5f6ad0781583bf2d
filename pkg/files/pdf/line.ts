import { usual } from "../usual.js";

/** A run of glyphs, in points from the top left of the upright page. Right-to-left pages are mirrored. */
export interface Piece {
  text: string;
  left: number;
  right: number;
  baseline: number;
  size: number;
  monospace: boolean;
  /** Whether the file has a space before it. */
  spaced: boolean;
  /** Its place in the order of drawing. */
  order: number;
}

export interface Line extends Omit<Piece, "spaced"> {
  /** `text` again, with footnote marks told apart. */
  parts: { text: string; isMark: boolean }[];
  /** Whether it has gaps too wide for spaces, as a table's row has. */
  tabular: boolean;
  pieces: Piece[];
}

export interface Page {
  height: number;
  lines: Line[];
}

// Distances, in ems.
const WORD_GAP = 0.15;
const GUTTER = 0.8;
const CELL_GAP = 2.5;

export const LIST_MARKER = /^([•◦▪▫‣⁃●○■\ue000-\uf8ff]|\(?(\d{1,3}|[a-z]|[ivx]{1,4})[.)](?=\s|$)|\[\d+\](?=\s|$))/;
const NOTE_MARK = /^[\d*†‡§,–-]+$/;

export const characters = ({ text }: { text: string }) => text.length;
export const roundedSize = ({ size }: { size: number }) => Math.round(size * 4) / 4;

type Placed = Pick<Piece, "baseline" | "size">;

/** Superscripts and subscripts count as level with their line. A drop cap does not pull its two lines together. */
const level = (a: Placed, b: Placed) => Math.abs(a.baseline - b.baseline) < 0.75 * Math.min(a.size, b.size);

function makeLine(pieces: Piece[]): Line {
  const size = usual(pieces, roundedSize, characters) ?? 0;
  const baseline = pieces.find((piece) => roundedSize(piece) === size)?.baseline ?? 0;
  let tabular = false;
  const parts = pieces.map((piece, index) => {
    const before = pieces[index - 1];
    const gap = before ? (piece.left - before.right) / size : 0;
    if (gap > CELL_GAP && !(index === 1 && LIST_MARKER.test(before?.text ?? ""))) tabular = true;
    const raised = piece.size < 0.85 * size && piece.baseline < baseline - 0.15 * size;
    const space = before && (piece.spaced || gap > WORD_GAP) ? " " : "";
    return { text: space + piece.text, isMark: raised && NOTE_MARK.test(piece.text) };
  });
  return {
    text: parts.map((part) => part.text).join(""),
    left: pieces[0]?.left ?? 0,
    right: pieces.at(-1)?.right ?? 0,
    order: pieces[0]?.order ?? 0,
    monospace: pieces.every((piece) => piece.monospace),
    baseline,
    size,
    parts,
    tabular,
    pieces,
  };
}

/** Splits a list wherever an item does not belong with the group so far. */
export function runsOf<Item>(items: Item[], belongs: (item: Item, last: Item, run: Item[]) => boolean): Item[][] {
  const runs: Item[][] = [];
  for (const item of items) {
    const run = runs.at(-1);
    if (run && belongs(item, run.at(-1) as Item, run)) run.push(item);
    else runs.push([item]);
  }
  return runs;
}

/** Joins pieces that were drawn one after another, but never across what might be the gutter between columns. */
export function toFragments(pieces: Piece[]): Line[] {
  return runsOf(pieces, (piece, last) => {
    const gap = (piece.left - last.right) / Math.max(piece.size, last.size);
    return level(piece, last) && gap > -1 && gap < GUTTER;
  }).map(makeLine);
}

/** Fragments that are level with each other, from the top down. */
export function toRows(fragments: Line[]): Line[][] {
  const sorted = fragments.toSorted((a, b) => a.baseline - b.baseline);
  return runsOf(sorted, (fragment, _last, [first = fragment]) => level(fragment, first));
}

export function joinRow(row: Line[]): Line {
  const sorted = row.toSorted((a, b) => a.left - b.left);
  // Some programs make text bold by drawing it twice.
  const distinct = sorted.filter((line, index) => {
    const before = sorted[index - 1];
    return !(before?.text === line.text && line.left - before.left < 1);
  });
  return row.length === 1 ? (row[0] as Line) : makeLine(distinct.flatMap((line) => line.pieces));
}
