import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { openFiles } from "../state/open.ts";
import { notice } from "../state/session.ts";

/** Hidden files, and Word's lock files. */
const LITTER = /^(\.|~\$)/;

async function filesIn(entry: FileSystemEntry): Promise<File[]> {
  if (LITTER.test(entry.name)) return [];
  if (entry.isFile) return [await new Promise<File>((...settle) => (entry as FileSystemFileEntry).file(...settle))];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: File[] = [];
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle));
    if (some.length === 0) return files;
    for (const inner of some) files.push(...(await filesIn(inner)));
  }
}

async function receive({ items }: DataTransfer) {
  const dropped = Array.from(items, (item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? filesIn(entry) : (item.getAsFile() ?? []);
  });
  try {
    const files = (await Promise.all(dropped)).flat();
    if (files.length === 0) throw new Error("it holds no files");
    openFiles(files);
  } catch (cause) {
    notice.value = { text: `The folder was not opened: ${(cause as Error).message}.`, problem: true };
  }
}

/** Takes files and folders that are dropped anywhere on the page. */
export function DropZone() {
  const depth = useSignal(0);
  useLayoutEffect(() => {
    const listening = new AbortController();
    function on(type: "dragenter" | "dragleave" | "dragover" | "drop", handle?: (data: DataTransfer) => void) {
      const listener = (event: DragEvent) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        // The editor would insert the file's bytes as text.
        event.stopPropagation();
        handle?.(event.dataTransfer);
      };
      addEventListener(type, listener, { capture: true, signal: listening.signal });
    }
    on("dragover");
    on("dragenter", () => depth.value++);
    on("dragleave", () => depth.value--);
    on("drop", (data) => {
      depth.value = 0;
      receive(data);
    });
    return () => listening.abort();
  }, []);
  return (
    depth.value > 0 && (
      <div class="drop" aria-hidden="true">
        <p>Drop one document, or a whole class</p>
      </div>
    )
  );
}
