import { useSignal } from "@preact/signals";
import { formatProbability } from "manyhands/report";
import { hasMap, SimilarityMap } from "../figures/map.tsx";
import type { Result } from "../state/sheet.ts";
import { Panel } from "./panel.tsx";
import { PlaceLink } from "./place-link.tsx";

const STEPS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

function Explorer({ result: { analysis, content } }: { result: Result }) {
  const { starts, sameAuthor } = analysis.similarity;
  const cell = useSignal([0, starts.length - 1]);
  const [row = 0, column = 0] = cell.value.map((index) => Math.max(0, Math.min(index, starts.length - 1)));
  const side = 100 / starts.length;

  function point({ currentTarget, clientX, clientY, detail }: MouseEvent) {
    const { top, left, width } = (currentTarget as HTMLElement).getBoundingClientRect();
    if (detail > 0) cell.value = [clientY - top, clientX - left].map((at) => Math.floor((at / width) * starts.length));
  }
  function press(event: KeyboardEvent) {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    cell.value = [row + step[0], column + step[1]];
  }

  return (
    <>
      <SimilarityMap analysis={analysis}>
        <button type="button" aria-label="Choose two passages with the arrow keys" onClick={point} onKeyDown={press}>
          <i style={{ top: `${row * side}%`, left: `${column * side}%`, width: `${side}%`, height: `${side}%` }} />
        </button>
      </SimilarityMap>
      <div class="stack tight">
        <p role="status">
          {row === column
            ? `This is passage ${row + 1} against itself.`
            : `The chance that one person wrote passages ${row + 1} and ${column + 1} is ${formatProbability(sameAuthor[row]?.[column] ?? 0)}.`}
        </p>
        {[...new Set([row, column])].map((index) => (
          <PlaceLink key={index} text={content.text} start={starts[index] ?? 0} />
        ))}
      </div>
    </>
  );
}

export const Similarity = ({ result }: { result: Result }) =>
  hasMap(result.analysis) && (
    <Panel title="Which passages are alike" lazy open={result.analysis.authorCount > 1}>
      <Explorer result={result} />
    </Panel>
  );
