import { type Range, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, GutterMarker, gutter, WidgetType } from "@codemirror/view";
import type { Span } from "manyhands/bare";
import { excludedKindNames } from "manyhands/report";
import { isDivided, passageLabel, writerClass } from "../figures/writer.tsx";
import type { Result } from "../state/sheet.ts";

type Marks = Range<Decoration>[];

/** Marks that move with the text until they are replaced. */
function layer() {
  const replace = StateEffect.define<DecorationSet>();
  const field = StateField.define<DecorationSet>({
    create: () => Decoration.none,
    update: (marks, { changes, effects }) => effects.find((effect) => effect.is(replace))?.value ?? marks.map(changes),
    provide: (self) => EditorView.decorations.from(self),
  });
  return { field, show: (marks: Marks) => replace.of(Decoration.set(marks, true)) };
}

/** A later layer is drawn around an earlier one. */
export const layers = { labels: layer(), target: layer(), habit: layer(), excluded: layer(), writers: layer() };

function element(className: string, label: string) {
  const span = Object.assign(document.createElement("span"), { className, role: "img", ariaLabel: label });
  // Drawn by the style sheet, so that it is never taken for part of the text.
  span.dataset.label = label;
  return span;
}

class Label extends WidgetType {
  constructor(
    readonly className: string,
    readonly text: string,
  ) {
    super();
  }
  override eq = (other: Label) => other.className === this.className && other.text === this.text;
  toDOM = () => element(this.className, this.text);
}

class Numeral extends GutterMarker {
  constructor(readonly author: number) {
    super();
  }
  override eq = (other: Numeral) => other.author === this.author;
  override toDOM = () => element(`badge ${writerClass(this.author)}`, String(this.author));
}

/** The writer's number beside each paragraph, for readers who cannot tell the colours apart. */
export const numerals = gutter({
  lineMarker({ state }, { from, to }) {
    const passage = state.field(layers.writers.field).iter(from + 1);
    const excluded = state.field(layers.excluded.field).iter(from + 1);
    const wraps = state.doc.lineAt(Math.max(0, from - 1)).length > 0 && from > 0 && to - from < 100;
    const leftOut = excluded.value && excluded.from <= from && excluded.to >= to;
    return passage.value && from < to && !wraps && !leftOut ? new Numeral(passage.value.spec.author) : null;
  },
  lineMarkerChange: ({ state, startState }) =>
    state.field(layers.writers.field) !== startState.field(layers.writers.field),
});

export const cover = ({ start, end }: Span, mark: Decoration): Marks => (start < end ? [mark.range(start, end)] : []);

export function writerMarks({ analysis }: Result): Marks {
  if (!isDivided(analysis)) return [];
  return analysis.segments.flatMap(({ author, ...span }) => {
    const attributes = { "data-writer": String(author) };
    return cover(span, Decoration.mark({ class: `passage ${writerClass(author)}`, attributes, author }));
  });
}

export function excludedMarks({ analysis }: Result): Marks {
  return analysis.excluded.flatMap((span) => {
    const title = span.kind === "manual" ? "Left out" : `Left out: ${excludedKindNames[span.kind]}`;
    return cover(span, Decoration.mark({ class: "excluded", attributes: { title } }));
  });
}

export function labelMarks({ analysis, content }: Result, withTruth: boolean): Marks {
  const label = (at: number, className: string, text: string) =>
    Decoration.widget({ widget: new Label(`label ${className}`, text), side: -1 }).range(at);
  const segments = isDivided(analysis) && analysis.segments.length > 1 ? analysis.segments : [];
  return [
    ...segments.map((segment) => label(segment.start, writerClass(segment.author), passageLabel(analysis, segment))),
    ...(withTruth ? content.truth : []).map(({ start, name }) => label(start, "truth", `Really: ${name}`)),
  ];
}
