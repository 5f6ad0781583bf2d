import { computed, effect, signal, untracked } from "@preact/signals";
import { countOf } from "manyhands/report";
import type { Batch } from "./batch.ts";
import { model, Sheet } from "./sheet.ts";

/** How long typing must pause before the text is analysed again. */
const PAUSE_MS = 300;

/** A document, a table of documents, or one document of a table. */
export type Place = { sheet: Sheet; batch?: Batch } | { sheet?: undefined; batch: Batch };

interface Notice {
  text: string;
  problem?: boolean;
  action?: { label: string; run(): void };
}

export const place = signal<Place>({ sheet: new Sheet() });
export const notice = signal<Notice>();

/** What was open earlier in this visit, the latest first. It is only in memory. */
export const closed = signal<readonly Place[]>([]);

export const nameOf = ({ sheet, batch }: Place) =>
  batch ? `Table of ${countOf(batch.rows.value.length, "document")}` : (sheet?.name ?? "");

/** Whatever is replaced can be brought back. */
export function replaceWith(next: Place) {
  const old = place.value;
  const text = old.sheet?.content.value.text;
  const untouchedSample = old.sheet?.original.truth.length && text === old.sheet.original.text;
  const worthKeeping = old.batch || (text && !untouchedSample);
  closed.value = [...(worthKeeping ? [old] : []), ...closed.value.filter((other) => other !== next)];
  place.value = next;
  const action = { label: "Bring it back", run: () => replaceWith(old) };
  // The first screen lists what was closed.
  notice.value = worthKeeping && !next.sheet?.blank.value ? { text: `Closed “${nameOf(old)}”.`, action } : undefined;
}

/** The browser's Back button then leads to the table, and not away from the page. */
export function openRow(batch: Batch, sheet: Sheet) {
  history.pushState("row", "");
  place.value = { batch, sheet };
}

function showTable() {
  const { batch } = place.value;
  if (batch) place.value = { batch };
}

export const closeRow = () => (history.state === "row" ? history.back() : showTable());
addEventListener("popstate", showTable);

/** Calls `start` whenever a signal that it read has changed, after aborting the work that it began before. */
function keepWorking(start: (signal: AbortSignal) => void) {
  effect(() => {
    const job = new AbortController();
    start(job.signal);
    return () => job.abort();
  });
}

keepWorking((signal) => {
  const { sheet } = place.value;
  if (!sheet?.request.value || sheet.blank.value || !sheet.pending.value) return;
  const typing = (sheet.result.peek()?.content ?? sheet.content.value).text !== sheet.content.value.text;
  setTimeout(() => signal.aborted || sheet.analyze(signal), typing ? PAUSE_MS : 0);
});

/** A new value each time that the table may have work to do. */
const tableWork = computed(() => {
  const { batch } = place.value;
  return batch && !batch.cancelled.value && { batch, additions: batch.additions.value, model: model.value };
});

keepWorking((signal) => {
  const work = tableWork.value;
  if (work) untracked(() => work.batch.work(signal));
});

// Nothing is stored, so closing the page would lose what was typed.
addEventListener("beforeunload", (event) => {
  const { sheet, batch } = place.value;
  if ((batch?.sheets.value ?? [sheet]).some((open) => open?.typed)) event.preventDefault();
});
