import { effect, signal } from "@preact/signals";
import { Sheet } from "./sheet.ts";

/** How long typing must pause before the text is analysed again. */
const PAUSE_MS = 300;

export const sheet = signal(new Sheet());

effect(() => {
  const open = sheet.value;
  if (!open.request.value.content.text || !open.pending.value) return;
  const job = new AbortController();
  const timer = setTimeout(() => open.analyze(job.signal), open.result.peek() ? PAUSE_MS : 0);
  return () => {
    clearTimeout(timer);
    job.abort();
  };
});
