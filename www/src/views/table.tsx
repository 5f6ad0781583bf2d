import { countOf } from "manyhands/report";
import { useLayoutEffect, useRef } from "preact/hooks";
import { entryOf } from "../export/save.ts";
import { Tally } from "../figures/tally.tsx";
import { ModelChoice } from "../panels/knowledge.tsx";
import { Check } from "../panels/panel.tsx";
import { type Batch, type Column, failureOf, isUnread, isWaiting, type Row } from "../state/batch.ts";
import { describeFailure } from "../wording.ts";
import { SaveButtons } from "./save.tsx";
import { analysisOf, TableRow } from "./table-row.tsx";

const VERDICTS = ["single", "undecided", "multiple"];
const byName = new Intl.Collator(undefined, { numeric: true }).compare;

const COLUMNS: Record<Column, { title: string; key?(row: Row): number | undefined }> = {
  name: { title: "Document" },
  verdict: {
    title: "Result",
    key(row) {
      const analysis = analysisOf(row);
      return analysis && 100 * VERDICTS.indexOf(analysis.verdict) + analysis.authorCount;
    },
  },
  chance: {
    title: "Chance of several",
    key: (row) => (analysisOf(row)?.reason === "too-short" ? undefined : analysisOf(row)?.multiAuthorProbability),
  },
  words: { title: "Words", key: (row) => analysisOf(row)?.words },
};

/** Rows with nothing to sort by come last either way. */
function sorted({ rows, order }: Batch) {
  const { key } = COLUMNS[order.value.column];
  const sign = order.value.descending ? -1 : 1;
  const named = rows.value.toSorted((a, b) => (key ? 1 : sign) * byName(a.name, b.name));
  const rank = (row: Row) => sign * (key?.(row) ?? sign * Number.MAX_SAFE_INTEGER);
  return named.sort((a, b) => rank(a) - rank(b));
}

function Heading({ batch, column }: { batch: Batch; column: Column }) {
  const { descending, column: current } = batch.order.value;
  const sort = () => (batch.order.value = { column, descending: column === current ? !descending : column !== "name" });
  return (
    <th scope="col" class={column} aria-sort={column !== current ? undefined : descending ? "descending" : "ascending"}>
      <button type="button" onClick={sort}>
        {COLUMNS[column].title}
      </button>
    </th>
  );
}

function Progress({ batch }: { batch: Batch }) {
  const rows = batch.rows.value;
  const [unread, waiting] = [rows.filter(isUnread).length, rows.filter(isWaiting).length];
  if (waiting === 0) return null;
  const stopped = batch.cancelled.value;
  const doing = unread > 0 ? `Reading files, ${unread} to go` : `Analysing, ${waiting} to go`;
  return (
    <div class="working">
      <label>
        {stopped ? `Cancelled with ${countOf(waiting, "document")} to go` : doing}
        <progress max={2 * rows.length} value={2 * rows.length - unread - waiting} />
      </label>
      <button type="button" onClick={() => (stopped ? batch.resume() : batch.cancel())}>
        {stopped ? "Resume" : "Cancel"}
      </button>
    </div>
  );
}

const entriesOf = (rows: readonly Row[]) =>
  rows.map((row) => (row.sheet ? entryOf(row.sheet) : { name: row.name, warnings: [], failure: failureOf(row) }));

function Repeats({ batch }: { batch: Batch }) {
  const count = batch.sheets.value.filter((sheet) => sheet.content.value.repeated.length > 0).length;
  const failure = batch.searchFailure.value;
  const found = failure
    ? `It could not be looked for. ${describeFailure(failure)}`
    : `Found in ${countOf(count, "document")}.`;
  return (
    <Check
      checked={batch.skipRepeats.value}
      onChange={(checked) => batch.leaveOutRepeats(checked)}
      note={`Such as the assignment's own questions, if three or more documents share them. ${found}`}
    >
      Leave out wording that recurs
    </Check>
  );
}

export function TableView({ batch }: { batch: Batch }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    const last = document.getElementById(`row-${batch.lastOpened}`);
    (last ?? heading.current)?.focus();
  }, [batch]);
  const rows = sorted(batch);
  return (
    <main class="batch">
      <div class="title">
        <h1 ref={heading} tabIndex={-1}>
          {countOf(rows.length, "document")}
        </h1>
      </div>
      <section class="answer card stack" aria-label="Summary">
        <Progress batch={batch} />
        <Tally entries={entriesOf(rows)} />
        <Repeats batch={batch} />
        <ModelChoice />
        <SaveButtons name="table" entries={() => entriesOf(rows)} />
      </section>
      <div class="card rows">
        <table>
          <thead>
            <tr>
              {(Object.keys(COLUMNS) as Column[]).map((column) => (
                <Heading key={column} batch={batch} column={column} />
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <TableRow key={row.id} batch={batch} row={row} />
            ))}
          </tbody>
        </table>
      </div>
    </main>
  );
}
