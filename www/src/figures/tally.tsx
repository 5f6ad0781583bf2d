import { describeVerdict, formatProbability } from "manyhands/report";
import type { Entry } from "../export/save.ts";
import type { Result } from "../state/sheet.ts";
import { CAUTION, describeExpectedFlags } from "../wording.ts";
import { Strip } from "./strip.tsx";
import { isDivided } from "./writer.tsx";

/** How the documents of a table came out. A count that the user gave is not a finding, so it stands apart. */
export function Tally({ entries }: { entries: Entry[] }) {
  const results = entries.flatMap(({ result }) => result ?? []);
  const found = results.filter(({ options }) => options.authors === undefined).map(({ analysis }) => analysis);
  const count = (verdict: string) => found.filter((analysis) => analysis.verdict === verdict).length;
  const always = { "one writer": count("single"), "several writers": count("multiple"), undecided: count("undecided") };
  const unusual = {
    "count given": results.length - found.length,
    "not read": entries.filter(({ failure }) => failure).length,
  };
  const counts = [...Object.entries(always), ...Object.entries(unusual).filter(([, number]) => number > 0)];
  return (
    <>
      <ul class="tally">
        {counts.map(([label, number]) => (
          <li key={label}>
            <b>{number}</b> <span class="note">{label}</span>
          </li>
        ))}
      </ul>
      {found.length > 0 && <p>{describeExpectedFlags(found)}</p>}
      <p class="caution">{CAUTION}</p>
    </>
  );
}

export function ResultCells({ result: { analysis, options } }: { result: Result }) {
  const { headline, tentative } = describeVerdict(analysis, options);
  return (
    <>
      <td class={`verdict ${analysis.verdict}`}>
        {headline}
        {isDivided(analysis) && <Strip segments={analysis.segments} tentative={tentative} />}
      </td>
      <td class="chance">{isDivided(analysis) ? formatProbability(analysis.multiAuthorProbability) : "–"}</td>
      <td class="words">{analysis.words.toLocaleString("en")}</td>
    </>
  );
}
