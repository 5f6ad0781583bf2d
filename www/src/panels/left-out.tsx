import type { ExcludedKind } from "manyhands/bare";
import { countOf, excludedKindNames } from "manyhands/report";
import type { Sheet } from "../state/sheet.ts";
import { capitalize } from "../wording.ts";
import { Check, Panel, Some } from "./panel.tsx";
import { PlaceLink } from "./place-link.tsx";

export function LeftOut({ sheet }: { sheet: Sheet }) {
  const analysis = sheet.result.value?.analysis;
  const { include, skipRepeats } = sheet.settings.value;
  const { chosen, repeated, text } = sheet.content.value;
  const found = new Set([...include, ...(analysis?.excluded.map(({ kind }) => kind) ?? [])]);
  const kinds = (Object.keys(excludedKindNames) as ExcludedKind[]).filter(
    (kind) => kind !== "manual" && found.has(kind),
  );
  const leaveOut = (kind: ExcludedKind, out: boolean) =>
    sheet.configure({ include: out ? include.filter((kept) => kept !== kind) : [...include, kind] });

  return (
    <Panel title="Left out" hint={analysis?.excludedWords ? countOf(analysis.excludedWords, "word") : "nothing"}>
      <p class="note">
        What is not the writer's own prose is greyed and counts for nobody. To leave out more, select it in the text.
      </p>
      {kinds.map((kind) => (
        <Check key={kind} checked={!include.includes(kind)} onChange={(out) => leaveOut(kind, out)}>
          {capitalize(excludedKindNames[kind])}
        </Check>
      ))}
      {repeated.length > 0 && (
        <Check checked={skipRepeats} onChange={(out) => sheet.configure({ skipRepeats: out })}>
          Wording that recurs in other documents of the table
        </Check>
      )}
      <Some>
        {chosen.map((span) => (
          <div key={span.start} class="entry">
            <PlaceLink text={text} {...span} />
            <button
              type="button"
              class="small"
              onClick={() => sheet.amend({ chosen: chosen.filter((other) => other !== span) })}
            >
              Put back
            </button>
          </div>
        ))}
      </Some>
    </Panel>
  );
}
