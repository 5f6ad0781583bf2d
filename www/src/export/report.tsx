import type { Comparison } from "manyhands/bare";
import { countOf, describeClue, excludedKindNames } from "manyhands/report";
import { renderToString } from "preact-render-to-string";
import { Habit, NO_DIFFERENCE, OBSERVATIONS_NOTE, Pair } from "../figures/difference.tsx";
import { hasMap, SimilarityMap } from "../figures/map.tsx";
import { ResultCells, Tally } from "../figures/tally.tsx";
import { Timeline } from "../figures/timeline.tsx";
import { Verdict } from "../figures/verdict.tsx";
import { isDivided } from "../figures/writer.tsx";
import { CLUES_NOTE } from "../panels/clues.tsx";
import { CLASSROOM_TERMS } from "../panels/knowledge.tsx";
import { excerpt } from "../state/content.ts";
import type { Result } from "../state/sheet.ts";
import styles from "../styles/report.css?inline";
import { describeFailure } from "../wording.ts";
import { MarkedText } from "./marked-text.tsx";
import type { Entry } from "./save.ts";

/** What someone would need to get this result again. */
function describeSettings({ analysis, options, model, settings, content }: Result) {
  const names = new Set(options.knownWriters?.map(({ name }) => name));
  const kinds = new Set(analysis.excluded.flatMap(({ kind }) => (kind === "manual" ? [] : excludedKindNames[kind])));
  if (content.chosen.length > 0) kinds.add("passages chosen by hand");
  if (settings.skipRepeats && content.repeated.length > 0) kinds.add("wording that recurs in other documents");
  const sentences = [
    `${countOf(analysis.words, "word")} analysed with the ${model} model.`,
    model === "classroom" && CLASSROOM_TERMS,
    analysis.excludedWords > 0 &&
      `${countOf(analysis.excludedWords, "word")} left out, in grey: ${[...kinds].join("; ")}.`,
    settings.include.length > 0 && `Kept in: ${settings.include.map((kind) => excludedKindNames[kind]).join("; ")}.`,
    options.genre && options.genre !== "auto" && `Read as ${options.genre}.`,
    options.boundaries && "The writer could change only at chapter headings.",
    names.size > 0 && `Compared with samples by ${[...names].join(", ")}.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

const Compared = ({ authors, differences, at }: Comparison & { at?: string }) => (
  <div class="stack tight">
    <h3>
      <Pair authors={authors} joiner={at ? "then" : "against"} />
    </h3>
    {at && <p class="note">At “{at}”</p>}
    {differences.length === 0 && <p class="note">{NO_DIFFERENCE}</p>}
    {differences.map((difference) => (
      <Habit key={difference.habit} difference={difference} authors={authors} />
    ))}
  </div>
);

function Findings({ result }: { result: Result }) {
  const { analysis, content } = result;
  const { pairs, switches } = analysis.observations;
  return (
    <>
      {isDivided(analysis) && <Timeline result={result} />}
      {pairs.length > 0 && (
        <section class="stack">
          <h2>What differs</h2>
          <p class="note">{OBSERVATIONS_NOTE}</p>
          <div class="columns">
            {pairs.map((pair) => (
              <Compared key={pair} {...pair} />
            ))}
            {switches.length > 1 &&
              switches.map((change) => <Compared key={change} {...change} at={excerpt(content.text, change.offset)} />)}
          </div>
        </section>
      )}
      {analysis.formattingClues.length > 0 && (
        <section class="stack tight">
          <h2>Formatting clues</h2>
          <p class="note">{CLUES_NOTE}</p>
          {analysis.formattingClues.map((clue) => (
            <p key={clue}>
              {describeClue(clue)} At “{excerpt(content.text, clue.offset)}”
            </p>
          ))}
        </section>
      )}
      {hasMap(analysis) && (
        <section class="stack whole">
          <h2>Which passages are alike</h2>
          <SimilarityMap analysis={analysis} />
        </section>
      )}
    </>
  );
}

const Document = ({ name, warnings, result }: Entry) =>
  result && (
    <article data-verdict={result.analysis.verdict}>
      <h1>{name}</h1>
      <div class="answer card stack whole">
        <Verdict result={result} />
        <p class="note">{[describeSettings(result), ...warnings].join(" ")}</p>
      </div>
      <Findings result={result} />
      <section>
        <h2>The text</h2>
        <MarkedText result={result} />
      </section>
    </article>
  );

const Overview = ({ entries }: { entries: Entry[] }) => (
  <article>
    <h1>{countOf(entries.length, "document")}</h1>
    <div class="answer card stack">
      <Tally entries={entries} />
    </div>
    <table>
      <tr>
        <th>Document</th>
        <th>Result</th>
        <th class="chance">Chance of several</th>
        <th class="words">Words</th>
      </tr>
      {entries.map((entry) => (
        <tr key={entry}>
          <th scope="row">{entry.name}</th>
          {entry.result && <ResultCells result={entry.result} />}
          {!entry.result && <td colSpan={3}>{entry.failure ? describeFailure(entry.failure) : "Not analysed."}</td>}
        </tr>
      ))}
    </table>
  </article>
);

/** A page that needs no other file and runs no script. */
export function renderReport(entries: Entry[]): string {
  const page = (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`manyhands report: ${entries.length === 1 ? entries[0]?.name : countOf(entries.length, "document")}`}</title>
        <style dangerouslySetInnerHTML={{ __html: styles }} />
      </head>
      <body>
        <header class="note">
          Style report by manyhands, {new Date().toLocaleDateString("en-GB", { dateStyle: "long" })}
        </header>
        <main>
          {entries.length > 1 && <Overview entries={entries} />}
          {entries.map((entry) => (
            <Document key={entry} {...entry} />
          ))}
        </main>
      </body>
    </html>
  );
  return `<!doctype html>${renderToString(page)}`;
}
