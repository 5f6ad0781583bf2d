import type { ChangeDesc } from "@codemirror/state";
import type { ExcludedSpan, Span, StructuredText } from "manyhands/bare";

interface TrueWriter extends Span {
  name: string;
}

/** A text, and the spans that must move with it when it is edited. */
export interface Content {
  text: string;
  structure: readonly ExcludedSpan[];
  /** Left out by the user. */
  chosen: readonly Span[];
  /** Found in other documents of the batch too. */
  repeated: readonly Span[];
  /** Known only for a sample. */
  truth: readonly TrueWriter[];
}

export type Source = StructuredText & Partial<Pick<Content, "truth">>;

export function contentOf({ text, structure = [], truth = [] }: Source): Content {
  // The editor has one kind of line end. Where spans point into the text, its length must not change.
  const unified = structure.length > 0 ? text.replaceAll("\r", " ") : text.replace(/\r\n?/g, "\n");
  return { text: unified, structure, truth, chosen: [], repeated: [] };
}

export function edited({ structure, chosen, repeated, truth }: Content, text: string, changes: ChangeDesc): Content {
  const replaced: Span[] = [];
  changes.iterChangedRanges((start, end) => replaced.push({ start, end }));
  const follow = <Kind extends Span>(spans: readonly Kind[]) =>
    spans
      .filter((span) => !replaced.some((change) => contains(change, span)))
      .map((span) => ({ ...span, start: changes.mapPos(span.start, 1), end: changes.mapPos(span.end) }));
  return {
    text,
    structure: follow(structure),
    chosen: follow(chosen),
    repeated: follow(repeated),
    truth: follow(truth),
  };
}

export const contains = (outer: Span, inner: Span) => outer.start <= inner.start && inner.end <= outer.end;
export const overlap = (one: Span, other: Span) => one.start < other.end && other.start < one.end;

/** The first words from `start` on, to name a place by. */
export function excerpt(text: string, start: number, end = text.length): string {
  const words = text
    .slice(start, Math.min(end, start + 400))
    .trim()
    .split(/\s+/)
    .join(" ");
  const characters = [...words];
  return characters.length > 48 ? `${characters.slice(0, 48).join("").replace(/ \S*$/, "")}…` : words;
}
