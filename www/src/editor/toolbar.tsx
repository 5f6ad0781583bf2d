import { useSignal, useSignalEffect } from "@preact/signals";
import { countOf } from "manyhands/report";
import { contains, overlap } from "../state/content.ts";
import type { Sheet } from "../state/sheet.ts";
import { capitalize } from "../wording.ts";
import { goTo, highlight, occurrences, selection, target } from "./control.ts";

function Stepper({ habit }: { habit: string }) {
  const at = useSignal(0);
  const spans = occurrences.value;
  function step(by: number) {
    const all = occurrences.peek();
    at.value = by && (at.peek() + by + all.length) % (all.length || 1);
    const span = all[at.peek()];
    if (span) goTo(span.start, span.end);
  }
  useSignalEffect(() => void (highlight.value && step(0)));
  function clear() {
    highlight.value = undefined;
    target.value = undefined;
  }
  return (
    <div class="stepper">
      <span role="status">
        <mark>{habit === "sentence length" ? "Longer sentences" : capitalize(habit)}</mark>{" "}
        {spans.length > 0 ? `${Math.min(at.value + 1, spans.length)} of ${spans.length}` : "no longer stand out"}
      </span>
      <button type="button" class="quiet" aria-label="Previous occurrence" onClick={() => step(-1)}>
        ↑
      </button>
      <button type="button" class="quiet" aria-label="Next occurrence" onClick={() => step(1)}>
        ↓
      </button>
      <button type="button" class="quiet" aria-label="Stop highlighting" onClick={clear}>
        ×
      </button>
    </div>
  );
}

function LeaveOut({ sheet }: { sheet: Sheet }) {
  const span = selection.value;
  const { chosen } = sheet.content.value;
  const inside = span && chosen.some((old) => contains(old, span));
  function toggle() {
    if (!span) return;
    const touched = chosen.filter((old) => overlap(old, span));
    const others = chosen.filter((old) => !touched.includes(old));
    const joined = {
      start: Math.min(span.start, touched[0]?.start ?? span.start),
      end: Math.max(span.end, touched.at(-1)?.end ?? 0),
    };
    sheet.amend({ chosen: inside ? others : [...others, joined].sort((a, b) => a.start - b.start) });
  }
  return (
    <button type="button" class="small" disabled={!span} onClick={toggle}>
      {inside ? "Put selection back" : "Leave selection out"}
    </button>
  );
}

export function Toolbar({ sheet }: { sheet: Sheet }) {
  const analysis = sheet.result.value?.analysis;
  return (
    <div class="toolbar">
      {highlight.value ? (
        <Stepper habit={highlight.value.habit} />
      ) : (
        <p class="note">
          {analysis && `${countOf(analysis.words, "word")} analysed. `}
          <span class="wide-only">Edit the text, and the result follows.</span>
        </p>
      )}
      {sheet.edited.value && (
        <button type="button" class="small" onClick={() => sheet.amend(sheet.original)}>
          Restore the original
        </button>
      )}
      <LeaveOut sheet={sheet} />
    </div>
  );
}
