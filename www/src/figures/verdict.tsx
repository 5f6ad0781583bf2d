import { countOf, describeVerdict } from "manyhands/report";
import type { Result } from "../state/sheet.ts";
import { CAUTION, describeFalseAlarms } from "../wording.ts";
import { isDivided, Shares } from "./writer.tsx";

const Gauge = ({ probability }: { probability: number }) => (
  <div class="gauge note" aria-hidden="true">
    One
    <span>
      <i style={{ left: `${100 * probability}%` }} />
    </span>
    Several
  </div>
);

export function Verdict({ result: { analysis, options } }: { result: Result }) {
  const { headline, detail, tentative } = describeVerdict(analysis, options);
  const { falseAlarmRate, verdict, excludedWords } = analysis;
  const alarmsTold = verdict === "multiple" && options.authors === undefined;
  return (
    <>
      <div class="stack tight" aria-atomic="true">
        {tentative && <p class="tag">Undecided</p>}
        <h2 class="headline">{headline}</h2>
        <p>
          {detail} {falseAlarmRate !== undefined && !alarmsTold && describeFalseAlarms(falseAlarmRate)}
          {!isDivided(analysis) && excludedWords > 0 && `Another ${countOf(excludedWords, "word")} were left out. `}
          {!isDivided(analysis) && "A few hundred words give a useful answer."}
        </p>
      </div>
      {falseAlarmRate !== undefined && <Gauge probability={analysis.multiAuthorProbability} />}
      {analysis.authorCount > 1 && <Shares analysis={analysis} />}
      {analysis.authorCount === 1 && analysis.authors[0]?.name && <Shares analysis={analysis} />}
      {analysis.authorCount > 1 && <p class="caution">{CAUTION}</p>}
    </>
  );
}
