import { useLayoutEffect, useRef } from "preact/hooks";
import { goTo, visible } from "../editor/control.ts";
import { Editor } from "../editor/editor.tsx";
import { Toolbar } from "../editor/toolbar.tsx";
import { downloaded } from "../engine/analyzer.ts";
import { entryOf } from "../export/save.ts";
import { spanStyle } from "../figures/strip.tsx";
import { Timeline } from "../figures/timeline.tsx";
import { Verdict } from "../figures/verdict.tsx";
import { isDivided } from "../figures/writer.tsx";
import { Clues } from "../panels/clues.tsx";
import { Knowledge } from "../panels/knowledge.tsx";
import { LeftOut } from "../panels/left-out.tsx";
import { Observations } from "../panels/observations.tsx";
import { SecondOpinions } from "../panels/opinions.tsx";
import { Similarity } from "../panels/similarity.tsx";
import { Truth } from "../panels/truth.tsx";
import { closeRow } from "../state/session.ts";
import type { Sheet } from "../state/sheet.ts";
import { describeFailure } from "../wording.ts";
import { SaveButtons } from "./save.tsx";
import { About, Introduction, Openers } from "./welcome.tsx";

type Props = { sheet: Sheet };

/** Lies over the timeline: it frames the part in view, and scrolls the text. */
function Minimap({ length }: { length: number }) {
  const slider = useRef<HTMLInputElement>(null);
  const { start, end } = visible.value;
  useLayoutEffect(() => {
    // Under the user's hand, the slider leads and the text follows.
    if (slider.current && slider.current !== document.activeElement)
      slider.current.value = String((50 * (start + end)) / length);
  });
  return (
    <>
      <span class="window" style={spanStyle({ start, end: Math.min(end, length) }, length)} />
      <input
        ref={slider}
        type="range"
        step="any"
        aria-label="Place in the text"
        onInput={(event) => goTo(Math.round((event.currentTarget.valueAsNumber * length) / 100))}
      />
    </>
  );
}

const Progress = ({ sheet }: Props) => <progress aria-label="Analysis" value={sheet.progress.value} />;

const Waiting = () => (
  <div class="stack tight">
    <h2 class="headline">Reading the style…</h2>
    {downloaded.value < 1 && <p>The result will follow once the analyser has been downloaded.</p>}
  </div>
);

function Answer({ sheet }: Props) {
  const [result, failure, pending] = [sheet.result.value, sheet.failure.value, sheet.pending.value];
  return (
    <section class="answer card stack" aria-label="Result" aria-live="polite" aria-busy={pending}>
      {pending && <Progress sheet={sheet} />}
      {result && <Verdict result={result} />}
      {!result && pending && <Waiting />}
      {failure && !pending && (
        <div class="stack tight" role="alert">
          <h2 class="headline">No result</h2>
          <p class="problem">{describeFailure(failure)}</p>
          <p>Your text is safe. {failure.code === "invalid-option" && "Change this under “What you know”."}</p>
          {failure.code !== "invalid-option" && (
            <button type="button" onClick={() => sheet.retry()}>
              Try again
            </button>
          )}
        </div>
      )}
      {sheet.warnings.map((warning) => (
        <p key={warning} class="problem">
          {warning}
        </p>
      ))}
      {result && <Truth sheet={sheet} />}
      {result && <SaveButtons name={sheet.name} entries={() => [entryOf(sheet)]} disabled={pending} />}
    </section>
  );
}

function Title({ sheet, inTable }: Props & { inTable: boolean }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    // The button that led here is gone.
    if (document.activeElement === document.body) heading.current?.focus();
  }, []);
  return (
    <div class="title">
      {inTable && (
        <button type="button" class="small" onClick={closeRow}>
          ← Table
        </button>
      )}
      <h1 ref={heading} tabIndex={-1}>
        {sheet.name}
        {sheet.edited.value && <span class="note"> (edited)</span>}
      </h1>
    </div>
  );
}

/** With no text it is the first screen. The editor stays in place throughout, so that typing is never interrupted. */
export function DocumentView({ sheet, inTable }: Props & { inTable: boolean }) {
  const blank = sheet.blank.value;
  const latest = blank ? undefined : sheet.result.value;
  const result = latest && isDivided(latest.analysis) ? latest : undefined;
  return (
    <main class={blank ? "welcome" : "document"} data-verdict={latest?.analysis.verdict}>
      {blank ? <Introduction /> : <Title sheet={sheet} inTable={inTable} />}
      {!blank && <Answer sheet={sheet} />}
      <section class="text card" aria-label="Text">
        {result && (
          <Timeline result={result}>
            <Minimap length={result.content.text.length} />
          </Timeline>
        )}
        <Editor sheet={sheet} />
        {blank ? <Openers /> : <Toolbar sheet={sheet} />}
      </section>
      <div class="panels card">
        {result && <Observations result={result} />}
        {result && <Clues result={result} />}
        <Knowledge sheet={sheet} />
        {!blank && <LeftOut sheet={sheet} />}
        {result && <Similarity result={result} />}
        {result && <SecondOpinions result={result} stale={sheet.pending.value} />}
      </div>
      {blank && <About />}
    </main>
  );
}
