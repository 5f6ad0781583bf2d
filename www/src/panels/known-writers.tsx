import { useSignal } from "@preact/signals";
import type { KnownWriter } from "manyhands/bare";
import { proseOf } from "manyhands/files";
import { readFile } from "../engine/reader.ts";
import { excerpt } from "../state/content.ts";
import type { Sheet } from "../state/sheet.ts";
import { FileButton } from "../views/file-button.tsx";
import { describeFailure } from "../wording.ts";

const stem = (path: string) => path.replace(/^.*\/|\.[^.]*$/g, "");

export function KnownWriters({ sheet }: { sheet: Sheet }) {
  const [name, text, problems] = [useSignal(""), useSignal(""), useSignal<string[]>([])];
  const { knownWriters } = sheet.settings.value;

  function add(writers: KnownWriter[]) {
    if (writers.length === 0) return;
    sheet.configure({ knownWriters: [...sheet.settings.value.knownWriters, ...writers] });
    name.value = "";
  }
  function addTyped(event: Event) {
    event.preventDefault();
    add([{ name: name.value.trim(), text: text.value }]);
    text.value = "";
  }
  async function addFiles(files: File[]) {
    const items = (await Promise.all(files.map((file) => readFile(file)))).flat();
    problems.value = items.flatMap((item) => (item.failure ? `“${item.name}”: ${describeFailure(item.failure)}` : []));
    const named = name.value.trim();
    add(
      items.flatMap((item) => (item.document ? { name: named || stem(item.name), text: proseOf(item.document) } : [])),
    );
  }
  const remove = (writer: KnownWriter) =>
    sheet.configure({ knownWriters: knownWriters.filter((other) => other !== writer) });

  return (
    <form class="stack tight" aria-label="Samples of known writers" onSubmit={addTyped}>
      <h3>Samples of known writers</h3>
      <p class="note">A few hundred words by someone put their name on the passages that read like them.</p>
      {knownWriters.map((writer) => (
        <div key={writer} class="entry">
          <p>
            <b>{writer.name}</b> <span class="note">“{excerpt(writer.text, 0)}”</span>
          </p>
          <button
            type="button"
            class="small"
            aria-label={`Remove the sample by ${writer.name}`}
            onClick={() => remove(writer)}
          >
            Remove
          </button>
        </div>
      ))}
      <label class="field">
        Name
        <input
          required
          pattern=".*\S.*"
          autocomplete="off"
          spellcheck={false}
          value={name}
          onInput={(event) => (name.value = event.currentTarget.value)}
        />
      </label>
      <label class="field">
        Their writing
        <textarea
          required
          rows={3}
          autocomplete="off"
          spellcheck={false}
          value={text}
          onInput={(event) => (text.value = event.currentTarget.value)}
        />
      </label>
      <div class="row">
        <button type="submit" class="small">
          Add sample
        </button>
        <FileButton class="small" onFiles={addFiles}>
          Add from files…
        </FileButton>
      </div>
      {problems.value.map((problem) => (
        <p key={problem} class="problem" role="alert">
          {problem}
        </p>
      ))}
    </form>
  );
}
