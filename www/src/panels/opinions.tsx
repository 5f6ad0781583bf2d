import { useSignal } from "@preact/signals";
import type { Analysis, Method } from "manyhands/bare";
import { countOf } from "manyhands/report";
import { useEffect } from "preact/hooks";
import { analyze } from "../engine/analyzer.ts";
import { type Failure, toFailure } from "../engine/failure.ts";
import { Strip } from "../figures/strip.tsx";
import type { Result } from "../state/sheet.ts";
import { describeFailure } from "../wording.ts";
import { Panel } from "./panel.tsx";

const METHODS: Record<Method, string> = {
  neural: "Neural network",
  ensemble: "Methods combined",
  kmeans: "Habits, k-means",
  hierarchical: "Habits, hierarchical",
  dbscan: "Habits, DBSCAN",
  hdbscan: "Habits, HDBSCAN",
  "tfidf-words": "Words, tf-idf",
  "tfidf-chars": "Letters, tf-idf",
  correlation: "Correlation clustering",
  glance: "At a glance",
};

function Opinion({ method, answer }: { method: Method; answer?: Analysis | Failure }) {
  const analysis = answer && "verdict" in answer ? answer : undefined;
  const tentative = analysis?.verdict === "undecided";
  return (
    <li data-method={method}>
      <span>{METHODS[method]}</span>
      {analysis && <span class="note">{(tentative ? "perhaps " : "") + countOf(analysis.authorCount, "writer")}</span>}
      {analysis && <Strip segments={analysis.segments} tentative={tentative} />}
      {answer && "code" in answer && <p class="note">{describeFailure(answer)}</p>}
      {!answer && <div class="strip" role="img" aria-label="Working" />}
    </li>
  );
}

function Opinions({ result, stale }: { result: Result; stale: boolean }) {
  const answers = useSignal<Record<string, Analysis | Failure>>({});
  useEffect(() => {
    if (stale) return;
    const job = new AbortController();
    const { signal } = job;
    const { text, structure } = result.content;
    answers.value = {};
    (async () => {
      for (const method of Object.keys(METHODS) as Method[]) {
        const options = { ...result.options, method, signal };
        const answer = await analyze(result.model, { text, structure }, options).then(
          ({ analysis }) => analysis,
          toFailure,
        );
        if (signal.aborted) return;
        answers.value = { ...answers.value, [method]: answer };
      }
    })();
    return () => job.abort();
  }, [result, stale]);
  return (
    <ul class="opinions">
      {(Object.keys(METHODS) as Method[]).map((method) => (
        <Opinion key={method} method={method} answer={answers.value[method]} />
      ))}
    </ul>
  );
}

export const SecondOpinions = (props: { result: Result; stale: boolean }) => (
  <Panel title="Second opinions" hint="other methods" lazy>
    <p class="note">
      Most of these are simpler and less accurate than the neural network, which gave the result. Each numbers the
      writers in its own way, so compare where the changes fall.
    </p>
    <Opinions {...props} />
  </Panel>
);
