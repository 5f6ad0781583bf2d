import { describeClue } from "manyhands/report";
import type { Result } from "../state/sheet.ts";
import { Panel, Some } from "./panel.tsx";
import { PlaceLink } from "./place-link.tsx";

export const CLUES_NOTE = "These never affect the result. One writer who uses two programs or devices leaves them too.";

export function Clues({ result: { analysis, content } }: { result: Result }) {
  if (analysis.formattingClues.length === 0) return null;
  return (
    <Panel title="Formatting clues" hint={String(analysis.formattingClues.length)}>
      <p class="note">{CLUES_NOTE}</p>
      <Some>
        {analysis.formattingClues.map((clue) => (
          <div key={`${clue.habit} ${clue.offset}`}>
            <p>{describeClue(clue)}</p>
            <PlaceLink text={content.text} start={clue.offset} />
          </div>
        ))}
      </Some>
    </Panel>
  );
}
