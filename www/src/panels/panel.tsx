import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";

interface Props {
  title: string;
  /** What is inside, in a few words. */
  hint?: string;
  open?: boolean;
  /** Whether the content exists only while it is open, so that a closed panel does no work. */
  lazy?: boolean;
  children: ComponentChildren;
}

export function Panel({ title, hint, open = false, lazy, children }: Props) {
  const shown = useSignal(open);
  return (
    <details class="panel" open={shown.value} onToggle={(event) => (shown.value = event.currentTarget.open)}>
      <summary>
        <h2>{title}</h2>
        {hint && <span class="note">{hint}</span>}
      </summary>
      {(shown.value || !lazy) && <div class="stack">{children}</div>}
    </details>
  );
}

interface CheckProps {
  checked: boolean;
  onChange(checked: boolean): void;
  note?: ComponentChildren;
  children: ComponentChildren;
}

export const Check = ({ checked, onChange, note, children }: CheckProps) => (
  <div class="check">
    <label>
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
      <span>{children}</span>
    </label>
    {note && <p class="note">{note}</p>}
  </div>
);

/** A long list, shown a part at a time. */
export function Some({ children, step = 4 }: { children: ComponentChildren[]; step?: number }) {
  const count = useSignal(step);
  const hidden = children.length - count.value;
  return (
    <>
      {children.slice(0, count.value)}
      {hidden > 0 && (
        <button type="button" class="small" onClick={() => (count.value += 5 * step)}>
          Show more ({hidden})
        </button>
      )}
    </>
  );
}
