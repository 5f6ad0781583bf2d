// What the rest of the page knows of the editor, and may ask of it.
import { computed, signal } from "@preact/signals";
import type { Comparison, Span } from "manyhands/bare";
import { place } from "../state/session.ts";

export const selection = signal<Span>();
export const visible = signal<Span>({ start: 0, end: 0 });
/** Set it to scroll there. A span that is not empty is also outlined. */
export const target = signal<Span>();

export function goTo(start: number, end = start) {
  target.value = { start, end };
}

/** A habit, within two writers' passages or, if `segment` is given, that segment and the next. */
interface Highlight extends Pick<Comparison, "authors"> {
  habit: string;
  segment?: number;
}

export const highlight = signal<Highlight>();

export const occurrences = computed<Span[]>(() => {
  const result = place.value.sheet?.result.value;
  if (!result || !highlight.value) return [];
  const { habit, authors, segment } = highlight.value;
  const { segments } = result.analysis;
  const compared = (index: number) =>
    segment === undefined ? authors.includes(segments[index]?.author ?? 0) : index === segment || index === segment + 1;
  const offsets = result.places.get(habit) ?? [];
  const spans: Span[] = [];
  for (let at = 0, index = 0; at < offsets.length; at += 2) {
    const [start, end] = [offsets[at] as number, offsets[at + 1] as number];
    while ((segments[index]?.end ?? Number.POSITIVE_INFINITY) <= start) index++;
    if (compared(index)) spans.push({ start, end });
  }
  return spans;
});
