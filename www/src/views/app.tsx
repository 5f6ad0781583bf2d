import { useComputed } from "@preact/signals";
import { downloaded } from "../engine/analyzer.ts";
import { openFiles, startAfresh } from "../state/open.ts";
import { notice, place } from "../state/session.ts";
import { percent } from "../wording.ts";
import { DocumentView } from "./document.tsx";
import { DropZone } from "./drop.tsx";
import { FileButton } from "./file-button.tsx";
import { TableView } from "./table.tsx";

function Status() {
  const arrived = useComputed(() => Math.floor(100 * downloaded.value) / 100).value;
  if (arrived >= 1) return <p class="status note private">Your text stays on this device</p>;
  return (
    <label class="status note">
      Downloading the analyser, {percent(arrived)}
      <progress value={arrived} />
    </label>
  );
}

function Header() {
  const { sheet, batch } = place.value;
  return (
    <header>
      <p class="brand">
        <span aria-hidden="true" />
        manyhands
      </p>
      <Status />
      {!sheet?.blank.value && (
        <div class="row">
          <FileButton onFiles={openFiles}>{batch ? "Add files…" : "Open files…"}</FileButton>
          <button type="button" onClick={startAfresh}>
            New
          </button>
        </div>
      )}
    </header>
  );
}

function NoticeBar() {
  const { text, problem, action } = notice.value ?? {};
  return (
    <section aria-label="Messages" aria-live="polite">
      {text && (
        <div class={problem ? "notice alarming" : "notice"}>
          <p role={problem ? "alert" : undefined}>{text}</p>
          {action && (
            <button type="button" class="small" onClick={action.run}>
              {action.label}
            </button>
          )}
          <button type="button" class="quiet" aria-label="Dismiss" onClick={() => (notice.value = undefined)}>
            ×
          </button>
        </div>
      )}
    </section>
  );
}

export function App() {
  const { sheet, batch } = place.value;
  return (
    <>
      <Header />
      <NoticeBar />
      {sheet ? <DocumentView key={sheet} sheet={sheet} inTable={Boolean(batch)} /> : <TableView batch={batch} />}
      <DropZone />
    </>
  );
}
