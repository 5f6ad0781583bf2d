import type { ChangeDesc } from "@codemirror/state";
import { batch, computed, signal } from "@preact/signals";
import type { Analysis, ExcludedSpan, Span } from "manyhands/bare";
import { analyze } from "../engine/analyzer.ts";
import { type Failure, toFailure } from "../engine/failure.ts";

export interface Content {
  text: string;
  structure: readonly ExcludedSpan[];
}

/** Everything that an analysis depends on. */
export interface Request {
  content: Content;
}

export interface Result {
  request: Request;
  analysis: Analysis;
}

function follow<Kind extends Span>(spans: readonly Kind[], changes: ChangeDesc): Kind[] {
  const moved = spans.map((span) => ({ ...span, start: changes.mapPos(span.start, 1), end: changes.mapPos(span.end) }));
  return moved.filter(({ start, end }) => start < end);
}

/** One document, and its latest result. */
export class Sheet {
  readonly content = signal<Content>({ text: "", structure: [] });
  readonly result = signal<Result>();
  readonly failure = signal<Failure>();
  readonly progress = signal(0);
  readonly request = computed<Request>(() => ({ content: this.content.value }));
  readonly #answered = signal<Request>();
  /** Whether the text or a setting has changed since the last result or failure. */
  readonly pending = computed(() => this.#answered.value !== this.request.value);
  readonly blank = computed(() => this.content.value.text === "");

  edit(text: string, changes: ChangeDesc) {
    this.content.value = { text, structure: follow(this.content.value.structure, changes) };
  }

  /** Never rejects. Once `signal` is aborted, it changes nothing. */
  async analyze(signal: AbortSignal) {
    const request = this.request.value;
    this.progress.value = 0;
    const onProgress = (fraction: number) => (this.progress.value = fraction);
    const answer = await analyze("default", request.content, { signal, onProgress }).then(
      (analysis) => ({ result: { request, analysis }, failure: undefined }),
      (thrown) => ({ result: undefined, failure: toFailure(thrown) }),
    );
    if (signal.aborted) return;
    batch(() => {
      this.result.value = answer.result;
      this.failure.value = answer.failure;
      this.#answered.value = request;
    });
  }
}
