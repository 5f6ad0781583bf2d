import { mayBeLegacy } from "../engine/reader.ts";
import { ResultCells } from "../figures/tally.tsx";
import { type Batch, failureOf, isWaiting, type Row } from "../state/batch.ts";
import { openRow } from "../state/session.ts";
import { describeFailure } from "../wording.ts";

const resultOf = (row: Row) => (isWaiting(row) ? undefined : row.sheet?.result.value);
export const analysisOf = (row: Row) => resultOf(row)?.analysis;

export function TableRow({ batch, row }: { batch: Batch; row: Row }) {
  const { sheet, name } = row;
  const [result, failure] = [resultOf(row), isWaiting(row) ? undefined : failureOf(row)];
  function open() {
    batch.lastOpened = row.id;
    if (sheet) openRow(batch, sheet);
  }
  return (
    <tr>
      <th scope="row">
        {sheet ? (
          <button type="button" id={`row-${row.id}`} onClick={open}>
            {name}
          </button>
        ) : (
          name
        )}
        {sheet?.edited.value && <span class="note"> (edited)</span>}
        {sheet?.warnings.map((warning) => (
          <p key={warning} class="problem">
            {warning}
          </p>
        ))}
      </th>
      {result ? (
        <ResultCells result={result} />
      ) : (
        <td colSpan={3} class={failure ? "problem" : "note"}>
          {failure ? describeFailure(failure) : batch.cancelled.value ? "Not analysed" : "Waiting…"}{" "}
          {failure && mayBeLegacy(failure) && (
            <button type="button" class="small" onClick={() => batch.readAsLegacy(row)}>
              Read it as Windows-1252
            </button>
          )}
        </td>
      )}
    </tr>
  );
}
