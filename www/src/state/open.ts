import { asset } from "../engine/assets.ts";
import { toFailure } from "../engine/failure.ts";
import { LEGACY_ENCODING, mayBeLegacy, readFile } from "../engine/reader.ts";
import { type Sample, samplePath } from "../samples.ts";
import { describeFailure } from "../wording.ts";
import { Batch, type Row, rowOf } from "./batch.ts";
import { notice, place, replaceWith } from "./session.ts";
import { Sheet } from "./sheet.ts";

let opening = new AbortController();

/** Only the latest thing asked for is opened. */
function begin(text: string) {
  opening.abort();
  opening = new AbortController();
  const { signal } = opening;
  signal.addEventListener("abort", () => (notice.value = undefined), { once: true });
  notice.value = { text, action: { label: "Cancel", run: () => opening.abort() } };
  return signal;
}

/** Takes the notice of `begin` away. */
function finish() {
  opening.abort();
}

/** What was set on the first screen was meant for whatever is opened from it. */
function known() {
  const { sheet } = place.value;
  return sheet?.blank.value ? sheet.settings.value : undefined;
}

function openSheet(sheet: Sheet) {
  sheet.configure(known());
  replaceWith({ sheet });
}

function openTable(rows: Row[]) {
  const batch = new Batch(known());
  batch.add(rows);
  replaceWith({ batch });
}

async function openFile(file: File, encoding?: string) {
  const signal = begin(`Reading “${file.name}”…`);
  const rows = (await readFile(file, signal, encoding)).map((item) => rowOf(file, item));
  if (signal.aborted) return;
  finish();
  const [{ sheet, failure, name }, another] = rows as [Row, Row?];
  if (another) openTable(rows);
  else if (sheet) openSheet(sheet);
  else if (failure) {
    const retry = { label: "Read it as Windows-1252", run: () => openFile(file, LEGACY_ENCODING) };
    const text = `“${name}” was not opened. ${describeFailure(failure)}`;
    notice.value = { text, problem: true, action: mayBeLegacy(failure) ? retry : undefined };
  }
}

/** One document opens by itself, and several as a table. If a table is open, they join it. */
export function openFiles(files: File[]) {
  const { batch } = place.value;
  const rows = files.map((file) => rowOf(file));
  if (!files[0]) return;
  finish();
  if (batch) {
    batch.add(rows);
    place.value = { batch };
  } else if (files.length > 1) openTable(rows);
  else openFile(files[0]);
}

export async function openSample(sample: Sample) {
  const signal = begin("Opening the sample…");
  try {
    const source = JSON.parse(await (await asset(samplePath(sample), "the sample")()).text());
    if (signal.aborted) return;
    finish();
    openSheet(new Sheet(`Sample: ${sample.title.toLowerCase()}`, source));
  } catch (thrown) {
    notice.value = { text: describeFailure(toFailure(thrown)), problem: true };
  }
}

export function startAfresh() {
  finish();
  replaceWith({ sheet: new Sheet() });
}
