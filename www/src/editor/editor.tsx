import { history, historyKeymap, standardKeymap } from "@codemirror/commands";
import { EditorView, keymap, placeholder } from "@codemirror/view";
import { effect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Sheet } from "../state/sheet.ts";
import { excludedMarks, layers, writerMarks } from "./marks.ts";

function mount(sheet: Sheet, parent: HTMLElement) {
  const view = new EditorView({
    parent,
    doc: sheet.content.value.text,
    extensions: [
      history(),
      keymap.of([...standardKeymap, ...historyKeymap]),
      placeholder("Paste a document here."),
      EditorView.lineWrapping,
      // Some browsers check spelling on a server.
      EditorView.contentAttributes.of({ "aria-label": "Text of the document", spellcheck: "false", tabindex: "0" }),
      Object.values(layers).map(({ field }) => field),
      EditorView.updateListener.of(({ docChanged, state, changes }) => {
        if (docChanged) sheet.edit(state.doc.toString(), changes);
      }),
    ],
  });
  const stop = effect(() => {
    const result = sheet.result.value;
    if (result?.request.content.text !== sheet.content.peek().text) return;
    const { analysis } = result;
    view.dispatch({
      effects: [layers.writers.show(writerMarks(analysis)), layers.excluded.show(excludedMarks(analysis))],
    });
  });
  return () => {
    stop();
    view.destroy();
  };
}

/** Draws only the lines in view, so a book scrolls like a page. */
export function Editor({ sheet }: { sheet: Sheet }) {
  const parent = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => mount(sheet, parent.current as HTMLElement), [sheet]);
  return <div class="editor" ref={parent} />;
}
