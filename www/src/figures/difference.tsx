import type { Comparison, Difference } from "manyhands/bare";
import { capitalize } from "../wording.ts";
import { Badge, writerClass } from "./writer.tsx";

export const OBSERVATIONS_NOTE =
  "Habits that differ by more than chance would explain. They are observations for you to check, counted after " +
  "the text was divided, and not the model's reasoning.";

export const NO_DIFFERENCE = "No single habit differs by more than chance.";

export const Pair = ({ authors: [a, b], joiner }: Pick<Comparison, "authors"> & { joiner: string }) => (
  <span class="pair">
    <Badge author={a} /> Writer {a} <span class="note">{joiner}</span> <Badge author={b} /> Writer {b}
  </span>
);

export function Habit({ difference, authors }: { difference: Difference } & Pick<Comparison, "authors">) {
  const most = Math.max(...difference.rates);
  return (
    <span class="habit">
      <span>
        <b>{capitalize(difference.habit)}</b>{" "}
        <span class="note">{difference.description.slice(difference.habit.length + 2)}</span>
      </span>
      <span class="bars" aria-hidden="true">
        {authors.map((author, side) => (
          <span key={author} class={`bar ${writerClass(author)}`}>
            <span style={{ width: `${(100 * (difference.rates[side] ?? 0)) / most}%` }} />
          </span>
        ))}
      </span>
    </span>
  );
}
