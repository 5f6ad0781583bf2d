import type { ChangeDesc } from "@codemirror/state";
import { batch, computed, signal } from "@preact/signals";
import type { Analysis, AnalyzeOptions, ExcludedKind, KnownWriter, Span } from "manyhands/bare";
import { analyze, type ModelName } from "../engine/analyzer.ts";
import { type Failure, toFailure } from "../engine/failure.ts";
import { chapterStarts } from "./chapters.ts";
import { type Content, contentOf, edited, type Source } from "./content.ts";

/** One choice for every document, so that the rows of a table can be compared. */
export const model = signal<ModelName>("default");

export interface Settings extends Pick<AnalyzeOptions, "authors" | "genre"> {
  knownWriters: readonly KnownWriter[];
  include: readonly ExcludedKind[];
  byChapters: boolean;
  skipRepeats: boolean;
}

/** Everything that an analysis depends on. */
export interface Request {
  content: Content;
  settings: Settings;
  model: ModelName;
}

export interface Result extends Request {
  options: AnalyzeOptions;
  analysis: Analysis;
  /** For each observed habit, the start and end of each occurrence in turn. */
  places: Map<string, Uint32Array>;
}

async function answer(request: Request, control: Pick<AnalyzeOptions, "signal" | "onProgress">): Promise<Result> {
  const { text, structure, chosen, repeated } = request.content;
  const { byChapters, skipRepeats, ...known } = request.settings;
  const options: AnalyzeOptions = { ...known, exclude: skipRepeats ? [...chosen, ...repeated] : chosen };
  if (byChapters) {
    const { analysis } = await analyze(request.model, { text, structure }, control);
    const starts = chapterStarts(text, analysis.excluded);
    // With nowhere to change, any text would read like one writer.
    if (starts.some((start) => text.slice(0, start).trim())) options.boundaries = starts;
  }
  const found = await analyze(request.model, { text, structure }, { ...options, ...control, occurrences: true });
  return { ...request, ...found, options };
}

const UNTITLED = "Your text";

/** One document, what the user knows of it, and its latest result. */
export class Sheet {
  original: Content;
  readonly content;
  /** Whether it holds typing that exists nowhere else. */
  typed = false;
  readonly settings = signal<Settings>({ knownWriters: [], include: [], byChapters: false, skipRepeats: true });
  readonly result = signal<Result>();
  readonly failure = signal<Failure>();
  readonly progress = signal(0);
  readonly truthShown = signal(false);
  readonly request = computed<Request>(() => ({
    content: this.content.value,
    settings: this.settings.value,
    model: model.value,
  }));
  readonly #answered = signal<Request>();
  /** Whether the text or a setting has changed since the last result or failure. */
  readonly pending = computed(() => this.#answered.value !== this.request.value);
  readonly blank = computed(() => this.content.value.text === "" && this.title === UNTITLED);
  readonly edited = computed(() => this.name !== UNTITLED && this.content.value.text !== this.original.text);

  constructor(
    private readonly title = UNTITLED,
    source: Source = { text: "" },
    readonly warnings: readonly string[] = [],
  ) {
    this.original = contentOf(source);
    this.content = signal(this.original);
  }

  /** A sample that has been typed or pasted over is the user's own text. */
  get name() {
    return this.original.truth.length > 0 && this.content.value.truth.length === 0 ? UNTITLED : this.title;
  }

  edit(text: string, changes: ChangeDesc) {
    const content = edited(this.content.value, text, changes);
    // Undoing a deletion does not bring back the spans that were in it.
    this.content.value = text === this.original.text ? { ...this.original, chosen: content.chosen } : content;
  }

  markRepeats(repeated: Span[]) {
    if (JSON.stringify(repeated) === JSON.stringify(this.content.value.repeated)) return;
    if (!this.edited.value) this.original = { ...this.original, repeated };
    this.amend({ repeated });
  }

  configure(settings: Partial<Settings> = {}) {
    this.settings.value = { ...this.settings.value, ...settings };
  }

  amend(content: Partial<Content>) {
    this.content.value = { ...this.content.value, ...content };
  }

  retry() {
    this.#answered.value = undefined;
  }

  /** Never rejects. Once `signal` is aborted or the request is out of date, it changes nothing. */
  async analyze(signal: AbortSignal) {
    const request = this.request.value;
    this.progress.value = 0;
    const onProgress = (fraction: number) => (this.progress.value = fraction);
    const outcome = await answer(request, { signal, onProgress }).catch(toFailure);
    if (signal.aborted || request !== this.request.value) return;
    batch(() => {
      this.result.value = "analysis" in outcome ? outcome : undefined;
      this.failure.value = "analysis" in outcome ? undefined : outcome;
      this.#answered.value = request;
    });
  }
}
