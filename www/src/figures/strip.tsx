import type { Segment, Span } from "manyhands/bare";
import { writerClass } from "./writer.tsx";

/** More passages than this are not read out one by one. */
const MOST_NAMED = 12;
/** A narrower share of the text would not show. */
const NARROWEST = 0.004;

export const spanStyle = ({ start, end }: Span, length: number) => ({
  left: `${(100 * start) / length}%`,
  width: `${(100 * (end - start)) / length}%`,
});

interface Props {
  segments: readonly Omit<Segment, "confidence">[];
  excluded?: readonly Span[];
  tentative?: boolean;
}

/** The document from left to right, by writer. */
export function Strip({ segments, excluded = [], tentative }: Props) {
  const length = segments.at(-1)?.end ?? 1;
  const order = segments.slice(0, MOST_NAMED).map(({ author }) => author);
  const label = `Writers in order: ${order.join(", ")}${segments.length > MOST_NAMED ? " and so on" : ""}`;
  return (
    <div class={tentative ? "strip tentative" : "strip"} role="img" aria-label={label}>
      {segments.map((segment) => (
        <span
          key={segment.start}
          class={writerClass(segment.author)}
          style={spanStyle(segment, length)}
          data-label={segment.author}
        />
      ))}
      {excluded
        .filter(({ start, end }) => end - start > NARROWEST * length)
        .map((span) => (
          <i key={span.start} style={spanStyle(span, length)} />
        ))}
    </div>
  );
}
