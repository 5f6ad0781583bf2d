import { computed, signal } from "@preact/signals";
import { findRepeats } from "../engine/analyzer.ts";
import { type Failure, toFailure } from "../engine/failure.ts";
import { LEGACY_ENCODING, type Read, readFile } from "../engine/reader.ts";
import { model, type Settings, Sheet } from "./sheet.ts";

/** A file waits to be read, and then becomes one row for each document in it, with a sheet or a failure. */
export interface Row {
  id: number;
  name: string;
  file: File;
  sheet?: Sheet;
  failure?: Failure;
}

let lastId = 0;

export function rowOf(file: File, { name, document, failure }: Partial<Read> = {}): Row {
  const sheet = document && new Sheet(name, document, document.warnings);
  return { id: ++lastId, name: name ?? file.name, file, sheet, failure };
}

export const isUnread = (row: Row) => !row.sheet && !row.failure;
export const failureOf = (row: Row) => row.failure ?? row.sheet?.failure.value;
export const isWaiting = (row: Row) => isUnread(row) || Boolean(row.sheet?.pending.value);

export type Column = "name" | "verdict" | "chance" | "words";

/** The documents of a class. */
export class Batch {
  readonly rows = signal<readonly Row[]>([]);
  readonly order = signal<{ column: Column; descending: boolean }>({ column: "name", descending: false });
  readonly cancelled = signal(false);
  readonly skipRepeats = signal(true);
  /** Why repeated text could not be looked for. */
  readonly searchFailure = signal<Failure>();
  readonly sheets = computed(() => this.rows.value.flatMap((row) => row.sheet ?? []));
  /** Counts the times that there has been something new to do. */
  readonly additions = signal(0);
  /** The row that the keyboard returns to. */
  lastOpened?: number;
  #searched = 0;

  /** `known` is what the user set before opening the files. It holds for each of them. */
  constructor(private readonly known?: Settings) {}

  add(rows: Row[]) {
    for (const row of rows) this.#prepare(row);
    this.rows.value = [...this.rows.value, ...rows];
    this.resume();
  }

  cancel() {
    this.cancelled.value = true;
  }

  resume() {
    this.cancelled.value = false;
    this.additions.value++;
  }

  leaveOutRepeats(skipRepeats: boolean) {
    this.skipRepeats.value = skipRepeats;
    for (const sheet of this.sheets.value) sheet.configure({ skipRepeats });
    this.resume();
  }

  async readAsLegacy(row: Row) {
    const items = await readFile(row.file, undefined, LEGACY_ENCODING);
    this.#replace(row, [items.find(({ name }) => name === row.name) ?? { name: row.name, failure: row.failure }]);
    this.resume();
  }

  #prepare({ sheet }: Row) {
    sheet?.configure({ ...this.known, skipRepeats: this.skipRepeats.value });
  }

  #replace(old: Row, items: Partial<Read>[]) {
    const rows = items.map((item) => rowOf(old.file, item));
    for (const row of rows) this.#prepare(row);
    this.rows.value = this.rows.value.flatMap((row) => (row === old ? rows : row));
  }

  async #search(signal: AbortSignal) {
    const sheets = this.sheets.value;
    if (sheets.length === this.#searched) return;
    const texts = sheets.map((sheet) => sheet.content.value.text);
    const found = await findRepeats(model.value, texts, signal).catch(toFailure);
    if (signal.aborted) return;
    this.searchFailure.value = Array.isArray(found) ? undefined : found;
    if (!Array.isArray(found)) return;
    this.#searched = sheets.length;
    for (const [index, sheet] of sheets.entries()) {
      if (sheet.content.value.text === texts[index]) sheet.markRepeats(found[index] ?? []);
    }
  }

  /** Does whatever is left to do. Every file is read first, since repeated text is left out of the analyses. */
  async work(signal: AbortSignal) {
    for (const row of this.rows.value.filter(isUnread)) {
      const items = await readFile(row.file, signal);
      if (signal.aborted) return;
      this.#replace(row, items);
    }
    await this.#search(signal);
    for (const sheet of this.sheets.value) {
      if (!signal.aborted && sheet.pending.value) await sheet.analyze(signal);
    }
  }
}
