import { spanStyle } from "../figures/strip.tsx";
import type { Sheet } from "../state/sheet.ts";

/** Who is behind a sample. */
export function Truth({ sheet }: { sheet: Sheet }) {
  const { truth, text } = sheet.content.value;
  const shown = sheet.truthShown.value;
  if (truth.length === 0) return null;
  const names = [...new Set(truth.map(({ name }) => name))];
  return (
    <div class="stack tight">
      <button type="button" aria-expanded={shown} onClick={() => (sheet.truthShown.value = !shown)}>
        {shown ? "Hide" : "Reveal"} the true {names.length > 1 ? "authors" : "author"}
      </button>
      {shown && (
        <>
          <ul class="opinions" aria-label="True authors">
            {names.map((name) => (
              <li key={name}>
                {name}
                <div class="strip">
                  {truth.map(
                    (part) => part.name === name && <b key={part.start} style={spanStyle(part, text.length)} />,
                  )}
                </div>
              </li>
            ))}
          </ul>
          <p class="note">
            From State of the Union addresses. The name is that of the president who gave each; speechwriters drafted
            parts of many. The samples were chosen to be clear, and your own text may be harder.
          </p>
        </>
      )}
    </div>
  );
}
