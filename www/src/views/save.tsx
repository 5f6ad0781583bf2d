import { type Entry, formats, save } from "../export/save.ts";

interface Props {
  /** For the file's name. */
  name: string;
  entries(): Entry[];
  disabled?: boolean;
}

export const SaveButtons = ({ name, entries, disabled }: Props) => (
  <div class="row save">
    <span class="note">Save as</span>
    {formats.map((format) => (
      <button
        key={format.label}
        type="button"
        class="small"
        disabled={disabled}
        aria-label={`Save as ${format.label}`}
        onClick={() => save(format, name, entries())}
      >
        {format.label}
      </button>
    ))}
  </div>
);
