import { useSignal } from "@preact/signals";
import type { Comparison } from "manyhands/bare";
import { highlight, target } from "../editor/control.ts";
import { Habit, NO_DIFFERENCE, OBSERVATIONS_NOTE, Pair } from "../figures/difference.tsx";
import type { Result } from "../state/sheet.ts";
import { Panel, Some } from "./panel.tsx";
import { PlaceLink } from "./place-link.tsx";

function Differences({ authors, differences, segment }: Comparison & { segment?: number }) {
  if (differences.length === 0) return <p class="note">{NO_DIFFERENCE}</p>;
  return (
    <ul class="habits">
      {differences.map((difference) => {
        const own = { habit: difference.habit, authors, segment };
        const chosen = JSON.stringify(highlight.value) === JSON.stringify(own);
        function toggle() {
          target.value = undefined;
          highlight.value = chosen ? undefined : own;
        }
        return (
          <li key={difference.habit}>
            <button type="button" aria-pressed={chosen} onClick={toggle}>
              <Habit difference={difference} authors={authors} />
            </button>
          </li>
        );
      })}
    </ul>
  );
}

export function Observations({ result }: { result: Result }) {
  const bySwitch = useSignal(false);
  const { pairs, switches } = result.analysis.observations;
  if (pairs.length === 0) return null;
  const views = [
    { label: "By writer", value: false },
    { label: `At each change (${switches.length})`, value: true },
  ];
  return (
    <Panel title="What differs" open>
      <p class="note">{OBSERVATIONS_NOTE} Choose one to see it in the text.</p>
      <div class="tabs">
        {views.map(({ label, value }) => (
          <button
            key={label}
            type="button"
            aria-pressed={bySwitch.value === value}
            onClick={() => (bySwitch.value = value)}
          >
            {label}
          </button>
        ))}
      </div>
      <Some step={3}>
        {bySwitch.value
          ? switches.map((change, segment) => (
              <div key={change.offset} class="stack tight">
                <h3>
                  <Pair authors={change.authors} joiner="then" />
                </h3>
                <PlaceLink text={result.content.text} start={change.offset} />
                <Differences {...change} segment={segment} />
              </div>
            ))
          : pairs.map((pair) => (
              <div key={pair.authors.join()} class="stack tight">
                <h3>
                  <Pair authors={pair.authors} joiner="against" />
                </h3>
                <Differences {...pair} />
              </div>
            ))}
      </Some>
    </Panel>
  );
}
