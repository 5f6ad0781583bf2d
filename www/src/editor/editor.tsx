import { history, historyKeymap, standardKeymap } from "@codemirror/commands";
import type { ChangeDesc, StateEffect } from "@codemirror/state";
import { Decoration, EditorView, keymap, placeholder, type ViewUpdate } from "@codemirror/view";
import { batch, effect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Sheet } from "../state/sheet.ts";
import { highlight, occurrences, selection, target, visible } from "./control.ts";
import { cover, excludedMarks, labelMarks, layers, numerals, writerMarks } from "./marks.ts";

const HABIT = Decoration.mark({ tagName: "mark" });
const TARGET = Decoration.mark({ class: "target" });

function measureVisible(view: EditorView) {
  const offsetAt = (height: number) => {
    const { from, length, top, height: whole } = view.lineBlockAtHeight(height);
    return from + length * Math.min(1, Math.max(0, (height - top) / whole));
  };
  view.requestMeasure({
    key: visible,
    read: ({ scrollDOM }) => [0, scrollDOM.clientHeight].map((down) => offsetAt(scrollDOM.scrollTop + down)),
    write: ([start = 0, end = 0]) => (visible.value = { start, end }),
  });
}

function insertedLength(changes: ChangeDesc) {
  let length = 0;
  changes.iterChangedRanges((_from, _to, start, end) => (length += end - start));
  return length;
}

function report(sheet: Sheet, { docChanged, geometryChanged, changes, state, view, transactions }: ViewUpdate) {
  const { from, to } = state.selection.main;
  if (from < to || selection.peek()) selection.value = from < to ? { start: from, end: to } : undefined;
  if (geometryChanged) measureVisible(view);
  if (!docChanged) return;
  const text = state.doc.toString();
  if (text !== sheet.content.peek().text) sheet.edit(text, changes);
  sheet.typed ||= transactions.some((transaction) => transaction.isUserEvent("input.type"));
  // A paste leaves the cursor at its end, but a document is read from its start.
  if (
    changes.newLength === insertedLength(changes) &&
    transactions.some((transaction) => transaction.isUserEvent("input.paste"))
  ) {
    queueMicrotask(() => view.dispatch({ selection: { anchor: 0 }, scrollIntoView: true }));
  }
}

/** Keeps the editor in step with the sheet. Returns the functions that stop that. */
function follow(sheet: Sheet, view: EditorView) {
  const show = (...effects: StateEffect<unknown>[]) => view.dispatch({ effects });
  /** The marks of an outdated result would point at the wrong words. Those on show have moved with the text. */
  const current = () =>
    sheet.result.value?.content.text === sheet.content.peek().text ? sheet.result.value : undefined;
  return [
    effect(() => {
      const { text } = sheet.content.value;
      const restored = text === sheet.original.text && view.state.doc.toString() !== text;
      if (restored) view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text } });
    }),
    effect(() => {
      const [result, withTruth] = [current(), sheet.truthShown.value];
      if (!sheet.result.value) show(...Object.values(layers).map((layer) => layer.show([])));
      if (!result) return;
      const { writers, excluded, labels } = layers;
      show(
        writers.show(writerMarks(result)),
        excluded.show(excludedMarks(result)),
        labels.show(labelMarks(result, withTruth)),
      );
    }),
    effect(() => {
      const spans = occurrences.value;
      if (current() || spans.length === 0) show(layers.habit.show(spans.flatMap((span) => cover(span, HABIT))));
    }),
    effect(() => {
      if (!target.value) return show(layers.target.show([]));
      const [start = 0, end = 0] = [target.value.start, target.value.end].map((at) =>
        Math.min(at, view.state.doc.length),
      );
      show(layers.target.show(cover({ start, end }, TARGET)), EditorView.scrollIntoView(start, { y: "center" }));
    }),
  ];
}

/** Left to itself, the editor would scroll the whole page too in order to centre a line. */
const scrollOnlyTheText = EditorView.scrollHandler.of((view, range, { y }) => {
  if (y !== "center") return false;
  const { scrollDOM, dom } = view;
  const line = view.lineBlockAt(range.head);
  const down = line.top + (line.height * (range.head - line.from)) / Math.max(1, line.length);
  scrollDOM.scrollTop = down - scrollDOM.clientHeight / 2;
  dom.closest("section")?.scrollIntoView({ block: "nearest" });
  return true;
});

function mount(sheet: Sheet, parent: HTMLElement) {
  batch(() => {
    for (const signal of [selection, target, highlight]) signal.value = undefined;
  });
  const view = new EditorView({
    parent,
    doc: sheet.content.value.text,
    extensions: [
      history(),
      keymap.of([...standardKeymap, ...historyKeymap]),
      placeholder("Paste your text here."),
      EditorView.lineWrapping,
      // Some browsers check spelling on a server.
      EditorView.contentAttributes.of({ "aria-label": "Text of the document", spellcheck: "false", tabindex: "0" }),
      Object.values(layers).map(({ field }) => field),
      numerals,
      scrollOnlyTheText,
      EditorView.updateListener.of((update) => report(sheet, update)),
      EditorView.domEventObservers({ scroll: (_, scrolled) => measureVisible(scrolled) }),
    ],
  });
  if (sheet.blank.value && matchMedia("(hover)").matches) view.focus();
  const stops = follow(sheet, view);
  return () => {
    for (const stop of stops) stop();
    view.destroy();
  };
}

/** Draws only the lines in view, so a book scrolls like a page. */
export function Editor({ sheet }: { sheet: Sheet }) {
  const parent = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => mount(sheet, parent.current as HTMLElement), [sheet]);
  return <div class="editor" ref={parent} />;
}
