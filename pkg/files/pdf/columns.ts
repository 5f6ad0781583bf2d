import { usual } from "../usual.js";
import { characters, joinRow, type Line, runsOf, toRows } from "./line.js";

/** Characters. Shorter fragments side by side are table cells, not columns of prose. */
const PROSE_LENGTH = 20;
const MIN_COLUMN_LINES = 3;
const MAX_COLUMNS = 4;
/** Points. */
const TOLERANCE = 2;

const isProse = (line: Line) => line.text.length >= PROSE_LENGTH;

/** Where the next column might start: the places, well right of the margin, where prose starts. */
function gutterCandidates(fragments: Line[]): number[] {
  const prose = fragments.filter(isProse);
  const left = prose.reduce((least, line) => Math.min(least, line.left), Infinity);
  const right = prose.reduce((most, line) => Math.max(most, line.right), 0);
  let starts = prose.filter((line) => line.left > left + (right - left) / 5);
  const candidates = [];
  while (starts.length > 0 && candidates.length < MAX_COLUMNS) {
    const start = usual(starts, (line) => Math.round(line.left), characters) ?? 0;
    candidates.push(start - TOLERANCE);
    starts = starts.filter((line) => Math.abs(line.left - start) > TOLERANCE);
  }
  return candidates.sort((a, b) => a - b);
}

function areColumns(sides: Line[][]) {
  const [left = [], right = []] = sides.map((side) => side.filter(isProse));
  const [foot, top] = [left.at(-1), right[0]];
  if (!foot || !top || left.length < MIN_COLUMN_LINES || top.baseline > foot.baseline) return false;
  // A lone line may be the second half of a loosely justified one.
  return right.length > 1 || top.order > foot.order;
}

/** Cuts a page at each row that crosses `gutter`, and each band between such rows into its two sides. */
function cut(fragments: Line[], gutter: number): Line[][] | undefined {
  const crosses = (row: Line[]) => row.some((line) => line.left < gutter && line.right > gutter);
  const bands = runsOf(toRows(fragments), (row, last) => crosses(row) === crosses(last)).map((rows) => {
    const all = rows.flat();
    const sides = [all.filter((line) => line.left < gutter), all.filter((line) => line.left >= gutter)];
    return !rows.some(crosses) && areColumns(sides) ? sides : [all];
  });
  if (bands.every((band) => band.length === 1)) return undefined;
  const stretches = runsOf(bands, (band, last) => band.length === 1 && last.length === 1);
  return stretches.flatMap((run) => (run[0]?.length === 2 ? run[0] : [run.flat(2)]));
}

/** A page's columns in reading order, each from the top down. A title that spans columns is a column by itself. */
export function toColumns(fragments: Line[], depth = 1): Line[][] {
  for (const gutter of depth < MAX_COLUMNS ? gutterCandidates(fragments) : []) {
    const parts = cut(fragments, gutter);
    if (parts) return parts.flatMap((part) => toColumns(part, depth + 1));
  }
  return fragments.length > 0 ? [toRows(fragments).map(joinRow)] : [];
}
