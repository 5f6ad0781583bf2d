import { type Range, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import type { Analysis, Span } from "manyhands/bare";
import { writerClass } from "../figures/writer.tsx";

/** Marks that move with the text until they are replaced. A later layer is drawn around an earlier one. */
function layer() {
  const replace = StateEffect.define<DecorationSet>();
  const field = StateField.define<DecorationSet>({
    create: () => Decoration.none,
    update: (marks, { changes, effects }) => effects.find((effect) => effect.is(replace))?.value ?? marks.map(changes),
    provide: (self) => EditorView.decorations.from(self),
  });
  return { field, show: (marks: Range<Decoration>[]) => replace.of(Decoration.set(marks, true)) };
}

export const layers = { excluded: layer(), writers: layer() };

const cover = ({ start, end }: Span, mark: Decoration) => (start < end ? [mark.range(start, end)] : []);

export const writerMarks = ({ segments }: Analysis) =>
  segments.flatMap((segment) => {
    const { author } = segment;
    const attributes = { "data-writer": String(author) };
    return cover(segment, Decoration.mark({ class: `passage ${writerClass(author)}`, attributes, author }));
  });

export const excludedMarks = ({ excluded }: Analysis) =>
  excluded.flatMap((span) => cover(span, Decoration.mark({ class: "excluded" })));
