import { authorLabel, describeVerdict } from "manyhands/report";
import { render } from "preact";
import { Editor } from "./editor/editor.tsx";
import { warmUp } from "./engine/analyzer.ts";
import { Badge } from "./figures/writer.tsx";
import { sheet } from "./state/session.ts";
import "./styles/base.css";
import "./styles/writers.css";

function App() {
  const analysis = sheet.value.result.value?.analysis;
  const wording = analysis && describeVerdict(analysis);
  return (
    <main>
      <h1>One writer, or several?</h1>
      <section aria-label="Result" aria-live="polite">
        <h2>{wording?.headline ?? sheet.value.failure.value?.message ?? "Paste a text to find out"}</h2>
        <p>{wording?.detail}</p>
        {analysis?.authors.map(({ author }) => (
          <p key={author}>
            <Badge author={author} /> {authorLabel(analysis, author)}
          </p>
        ))}
      </section>
      <Editor sheet={sheet.value} />
    </main>
  );
}

render(<App />, document.body);
// A failure here is met again, and shown, when there is a text to analyse.
warmUp().catch(() => {});
