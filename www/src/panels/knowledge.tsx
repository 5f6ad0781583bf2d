import { countOf } from "manyhands/report";
import { model, type Settings, type Sheet } from "../state/sheet.ts";
import { KnownWriters } from "./known-writers.tsx";
import { Check, Panel } from "./panel.tsx";

const COUNTS = Array.from({ length: 20 }, (_, index) => index + 1);

export const CLASSROOM_TERMS = "The classroom model is for non-commercial use only (CC\u00a0BY-NC-SA\u00a04.0).";

export const ModelChoice = () => (
  <Check
    checked={model.value === "classroom"}
    onChange={(checked) => (model.value = checked ? "classroom" : "default")}
    note={`Uses a model that has also learnt from students' papers. ${CLASSROOM_TERMS}`}
  >
    This is student writing
  </Check>
);

function chapterNote(sheet: Sheet) {
  const result = sheet.result.value;
  if (!result?.settings.byChapters) return "The writer then changes only at a chapter's heading.";
  const count = result.options.boundaries?.length;
  return count
    ? `Found ${countOf(count, "heading")}. The writer changes only there.`
    : "No headings were found, so this has no effect. Put a line such as “Chapter 2” before each chapter.";
}

function summary({ authors, knownWriters, byChapters, genre }: Settings) {
  const set = [
    authors && countOf(authors, "writer"),
    knownWriters.length > 0 && countOf(knownWriters.length, "sample"),
    byChapters && "by chapters",
    genre !== "auto" && genre,
    model.value === "classroom" && "student writing",
  ];
  return set.filter(Boolean).join(", ") || "optional";
}

export function Knowledge({ sheet }: { sheet: Sheet }) {
  const settings = sheet.settings.value;
  return (
    <Panel title="What you know" hint={summary(settings)}>
      <div class="fields">
        <label class="field">
          Number of writers
          <select
            value={settings.authors ?? ""}
            onChange={(event) => sheet.configure({ authors: Number(event.currentTarget.value) || undefined })}
          >
            <option value="">Not known</option>
            {COUNTS.map((count) => (
              <option key={count}>{count}</option>
            ))}
          </select>
        </label>
        <label class="field">
          Kind of text
          <select
            value={settings.genre ?? "auto"}
            onChange={(event) => sheet.configure({ genre: event.currentTarget.value as Settings["genre"] })}
          >
            <option value="auto">Not known</option>
            <option value="fiction">Fiction</option>
            <option value="nonfiction">Non-fiction</option>
          </select>
        </label>
      </div>
      <Check
        checked={settings.byChapters}
        onChange={(byChapters) => sheet.configure({ byChapters })}
        note={chapterNote(sheet)}
      >
        Each chapter has one writer
      </Check>
      <ModelChoice />
      <KnownWriters key={sheet} sheet={sheet} />
    </Panel>
  );
}
