import { goTo } from "../editor/control.ts";
import { excerpt } from "../state/content.ts";

/** How much is outlined, to draw the eye to a place. */
const OUTLINED = /^\s*\S{1,40}(?: \S{1,40}){0,2}/u;

/** The first words at a place in the text, which lead there. */
export function PlaceLink({ text, start, end }: { text: string; start: number; end?: number }) {
  const opening = text.slice(start, start + 200).match(OUTLINED)?.[0] ?? "";
  return (
    <button type="button" class="place" onClick={() => goTo(start, start + opening.length)}>
      “{excerpt(text, start, end)}”
    </button>
  );
}
