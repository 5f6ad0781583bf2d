import type { Analysis, Segment } from "manyhands/bare";
import { authorLabel, countOf, formatProbability } from "manyhands/report";
import { percent } from "../wording.ts";

const COLOURS = 8;

export const writerClass = (author: number) => `w${((author - 1) % COLOURS) + 1}`;

/** Whether there is a division to show. A text that is too short has one segment, which says nothing. */
export const isDivided = ({ reason }: Analysis) => reason !== "too-short";

export function passageLabel(analysis: Analysis, { author, confidence }: Segment) {
  const writer = authorLabel(analysis, author);
  return analysis.verdict === "undecided" ? `Perhaps ${writer}` : `${writer} · ${formatProbability(confidence)} sure`;
}

export const Badge = ({ author }: { author: number }) => (
  <span class={`badge ${writerClass(author)}`} data-label={author} aria-hidden="true" />
);

export const Shares = ({ analysis }: { analysis: Analysis }) => (
  <ul class="shares" aria-label="Each writer's share">
    {analysis.authors.map(({ author, words, share }) => (
      <li key={author} class={writerClass(author)}>
        <Badge author={author} />
        <span>{authorLabel(analysis, author)}</span>
        <span class="bar">
          <span style={{ width: `${100 * share}%` }} />
        </span>
        <b>{percent(share)}</b>
        <span class="note">{countOf(words, "word")}</span>
      </li>
    ))}
  </ul>
);
