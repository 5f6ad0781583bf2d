import { isDivided, passageLabel, writerClass } from "../figures/writer.tsx";
import type { Result } from "../state/sheet.ts";

/** The whole text, as the editor shows it. */
export function MarkedText({ result: { analysis, content } }: { result: Result }) {
  const { text } = content;
  const { excluded, segments } = analysis;
  let next = 0;

  function pieces(start: number, end: number) {
    const parts = [];
    let at = start;
    for (let span = excluded[next]; span && span.start < end; span = excluded[++next]) {
      const from = Math.max(at, span.start);
      parts.push(text.slice(at, from));
      at = Math.min(end, span.end);
      parts.push(<span class="excluded">{text.slice(from, at)}</span>);
      if (span.end > end) break;
    }
    return [...parts, text.slice(at, end)];
  }

  return (
    <div class="prose" lang={analysis.language} dir="auto">
      {segments.map((segment) => (
        <span key={segment.start} class={writerClass(segment.author)}>
          {segments.length > 1 && (
            <span
              class="label"
              role="img"
              aria-label={passageLabel(analysis, segment)}
              data-label={passageLabel(analysis, segment)}
            />
          )}
          <span class={isDivided(analysis) ? "passage" : undefined}>{pieces(segment.start, segment.end)}</span>
        </span>
      ))}
    </div>
  );
}
