import type { ComponentChildren } from "preact";
import type { Result } from "../state/sheet.ts";
import { Strip } from "./strip.tsx";

const COLUMNS = 400;
const HEIGHT = 100;

/** A stroke for each place where the writer could change. Where they crowd, the highest stands for the rest. */
function strokes({ analysis, content }: Result) {
  const peaks = new Map<number, number>();
  for (const { offset, probability } of analysis.changes) {
    const column = Math.round((COLUMNS * offset) / content.text.length);
    peaks.set(column, Math.max(probability, peaks.get(column) ?? 0));
  }
  return Array.from(peaks, ([column, peak]) => `M${column} ${HEIGHT}v-${Math.max(5, Math.round(HEIGHT * peak))}`).join(
    "",
  );
}

export function Timeline({ result, children }: { result: Result; children?: ComponentChildren }) {
  const { segments, excluded, verdict } = result.analysis;
  return (
    <figure class="timeline">
      <figcaption class="note">Chance of a change of writer, from start to end</figcaption>
      <div>
        <svg viewBox={`0 0 ${COLUMNS} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
          <path d={strokes(result)} />
        </svg>
        <Strip segments={segments} excluded={excluded} tentative={verdict === "undecided"} />
        {children}
      </div>
    </figure>
  );
}
