import type { Analysis } from "manyhands/bare";
import type { ComponentChildren } from "preact";
import { Strip } from "./strip.tsx";

const SHADES = 8;

/** One path for each shade, with neighbouring cells joined, since a book has thousands of cells. */
function shades(rows: number[][]) {
  const paths: string[] = Array(SHADES + 1).fill("");
  for (const [y, row] of rows.entries()) {
    const levels = row.map((probability) => Math.round(probability * SHADES));
    let from = 0;
    for (const [x, level] of levels.entries()) {
      if (levels[x + 1] === level) continue;
      paths[level] += `M${from} ${y}H${x + 1}v1H${from}z`;
      from = x + 1;
    }
  }
  return paths.map((d, level) => ({ d, opacity: level / SHADES }));
}

/** The segments, measured in passages instead of characters. */
function byPassage({ similarity: { starts }, segments }: Analysis) {
  const runs: { start: number; end: number; author: number }[] = [];
  for (const [index, start] of starts.entries()) {
    const middle = (start + (starts[index + 1] ?? segments.at(-1)?.end ?? start)) / 2;
    const author = segments.find(({ end }) => middle < end)?.author ?? 1;
    const last = runs.at(-1);
    if (last?.author === author) last.end++;
    else runs.push({ start: index, end: index + 1, author });
  }
  return runs;
}

export const hasMap = ({ similarity }: Analysis) => similarity.starts.length > 2;

export function SimilarityMap({ analysis, children }: { analysis: Analysis; children?: ComponentChildren }) {
  const size = analysis.similarity.starts.length;
  return (
    <figure class="map">
      <Strip segments={byPassage(analysis)} tentative={analysis.verdict === "undecided"} />
      <div>
        <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label={`How alike each two of ${size} passages are`}>
          {shades(analysis.similarity.sameAuthor).map(({ d, opacity }) => (
            <path key={opacity} d={d} fill-opacity={opacity} />
          ))}
        </svg>
        {children}
      </div>
      <figcaption class="note">
        <span class="scale">
          Unlike <i /> Alike
        </span>
        Each of {size} passages against every other, from the top left. One writer's passages make a solid square.
      </figcaption>
    </figure>
  );
}
