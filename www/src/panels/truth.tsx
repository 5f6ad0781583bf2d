import { Strip } from "../figures/strip.tsx";
import { Badge } from "../figures/writer.tsx";
import type { Sheet } from "../state/sheet.ts";

/** Who is behind a sample. */
export function Truth({ sheet }: { sheet: Sheet }) {
  const { truth } = sheet.content.value;
  const shown = sheet.truthShown.value;
  if (truth.length === 0) return null;
  const names = [...new Set(truth.map(({ name }) => name))];
  return (
    <div class="stack tight">
      <button type="button" aria-expanded={shown} onClick={() => (sheet.truthShown.value = !shown)}>
        {shown ? "Hide the true authors" : "Reveal the true authors"}
      </button>
      {shown && (
        <>
          <Strip segments={truth.map((part) => ({ ...part, author: names.indexOf(part.name) + 1 }))} />
          <ul class="row" aria-label="True authors">
            {names.map((name, index) => (
              <li key={name} class="pair">
                <Badge author={index + 1} /> {name}
              </li>
            ))}
          </ul>
          <p class="note">
            From annual messages to the US Congress. The name is that of the president who signed each; aides drafted
            parts of many. The samples were chosen to be clear, and your own text may be harder.
          </p>
        </>
      )}
    </div>
  );
}
