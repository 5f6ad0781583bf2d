import type { Line } from "./line.js";

/** A line, with its distances in points from the edges of its column. */
export interface SetLine extends Line {
  indent: number;
  slack: number;
  /** From the baseline above. Absent at the top of a column. */
  drop?: number;
}

interface Edges {
  left: number;
  right: number;
}

const ascending = (values: number[]) => values.sort((a, b) => a - b);

/** The outermost lines may be overfull, or line numbers, so a few are allowed outside. */
function edgesOf(lines: Line[]): Edges {
  const outliers = Math.floor(lines.length / 25);
  return {
    left: ascending(lines.map((line) => line.left))[outliers] ?? 0,
    right: ascending(lines.map((line) => line.right)).at(-1 - outliers) ?? 0,
  };
}

/** A column whose lines do not fill it, as on a last page or in a long quotation, cannot show its own edges. */
function isFilled(lines: Line[], { left, right }: Edges) {
  const full = lines.filter((line) => line.right > right - 0.15 * (right - left) && line.left < left + 2);
  return full.length >= Math.max(8, lines.length / 4);
}

/** Measures each line against its column's edges, or against those of the nearest filled column that holds it. */
export function setLines(columns: Line[][]): SetLine[][] {
  const measured = columns.map((lines) => {
    const edges = edgesOf(lines);
    return { lines, edges, filled: isFilled(lines, edges) };
  });
  const holds = (outer: Edges, inner: Edges) => outer.left < inner.left + 2 && outer.right > inner.right - 12;

  return measured.map(({ lines, edges, filled }, index) => {
    // Two columns back is the same side of the spread, or of the page.
    const near = filled ? [] : [-2, -1, 2, 1, -4, -3, 4, 3].map((step) => measured[index + step]);
    const { left, right } = near.find((other) => other?.filled && holds(other.edges, edges))?.edges ?? edges;
    return lines.map((line, row) => {
      const above = lines[row - 1];
      return {
        ...line,
        indent: line.left - left,
        slack: right - line.right,
        drop: above && line.baseline - above.baseline,
      };
    });
  });
}
