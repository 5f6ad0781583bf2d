/** A stretch of the analysed text. Offsets count UTF-16 units, so `text.slice(start, end)` gives it. */
export interface Span {
  start: number;
  end: number;
}

/** Why a span is not the writer's prose. `foreign` is in another language; `manual` was named by `exclude`. */
export type ExcludedKind = "quotation" | "reference" | "structure" | "code" | "foreign" | "manual";

export interface ExcludedSpan extends Span {
  kind: ExcludedKind;
}

/** A text with what its file format says is not prose. `readDocument` of `manyhands/files` makes one. */
export interface StructuredText {
  text: string;
  structure?: readonly ExcludedSpan[];
}

/** A file's bytes, or where to find it. A string is a path in Node and a URL in a browser. */
export type Source = URL | string | Uint8Array | ArrayBuffer;

export interface AnalyzerOptions {
  /** Weights to use in place of the package's own. */
  model?: Source;
  /** The package's `manyhands.wasm`, for a page that serves or downloads it by itself. */
  wasm?: Source;
  /** The package's `lexicon.bin`, or a function that gets it. It is read only when stylometric features are needed. */
  lexicon?: Source | (() => Promise<Source>);
  /**
   * `true` analyses in a worker, so the calling thread stays free and a `signal` stops the work at once. `false`
   * analyses on the calling thread. By default a worker is used where one can be started, except inside a web worker.
   */
  worker?: boolean;
}

/** docs/methods.md compares them. All but `neural` give a verdict only on English. */
export type Method =
  | "neural"
  | "kmeans"
  | "hierarchical"
  | "tfidf-words"
  | "tfidf-chars"
  | "dbscan"
  | "hdbscan"
  | "correlation"
  | "glance"
  | "ensemble";

/** Both count sentences. A `step` of 1 gives the most overlap, and one equal to `size` gives none. */
export interface SlidingWindow {
  size: number;
  step: number;
}

export interface KnownWriter {
  name: string;
  text: string;
}

export interface AnalyzeOptions {
  method?: Method;
  /** For a clustering method, in place of its own window. It changes the segments and leaves the probability alone. */
  window?: SlidingWindow;
  /** How `ensemble` combines its members. Default: `regression`. */
  combiner?: "regression" | "average";
  /** The known number of authors. It fixes the count and so the verdict, and leaves the probability alone. */
  authors?: number;
  /**
   * Samples of writing, which put names on `Analysis.authors`. Samples with the same name are pooled.
   * Only `neural` and `ensemble` take them.
   */
  knownWriters?: readonly KnownWriter[];
  /** The only offsets at which the writer may change, such as the starts of chapters. */
  boundaries?: readonly number[];
  /** Spans to leave out, whatever they hold. */
  exclude?: readonly Span[];
  /** Kinds of span to analyse although they are not the writer's prose. */
  include?: readonly ExcludedKind[];
  /** An ISO 639 code, in place of the detected language. */
  language?: string;
  /** In `fiction` quoted speech is the writer's own; in `nonfiction` long quotations are left out. Default: `auto`. */
  genre?: "auto" | "fiction" | "nonfiction";
  /** Fills `Observations.occurrences`. In a book that is a long list. */
  occurrences?: boolean;
  /** Rejects this call with the code `aborted`. Other calls go on. */
  signal?: AbortSignal;
  /** Called with the fraction of the work that is done, from 0 to 1. If it throws, the call is aborted. */
  onProgress?: (fraction: number) => void;
}

export interface Segment extends Span {
  /** Numbered from 1 by first appearance. */
  author: number;
  /** The calibrated probability that the segment's words are attributed rightly. */
  confidence: number;
}

export interface Author {
  author: number;
  /** The known writer that this author matches. Absent for someone else. */
  name?: string;
  words: number;
  /** Of the analysed words, from 0 to 1. Excluded spans count for nobody. */
  share: number;
}

/** A place where the writer could have changed. */
export interface Change {
  offset: number;
  probability: number;
}

/** Which passages are alike. A long text has longer passages, so the map stays small. */
export interface Similarity {
  /** Where each passage starts. It runs to the start of the next. */
  starts: number[];
  /** `sameAuthor[i][j]` is the probability that one person wrote passages `i` and `j`. */
  sameAuthor: number[][];
}

/** A typing habit that changes at `offset`. One writer with two editors produces these too. */
export interface FormattingClue {
  offset: number;
  /** Such as `quotes`, `dashes` or `sentence-spacing`. */
  habit: string;
  /** In plain words, such as "curly quotes". */
  before: string;
  after: string;
}

/** A habit that differs between two sides by more than chance. */
export interface Difference {
  /** In plain words, such as "semicolons". */
  habit: string;
  unit: "per 1,000 words" | "per 100 sentences" | "words per sentence";
  /** How often it occurs on each side. For sentence length, the number of words. */
  counts: [number, number];
  /** In `unit`, rounded as in `description`. */
  rates: [number, number];
  /** Such as "semicolons: 9 per 1,000 words against 0". */
  description: string;
}

export interface Comparison {
  authors: [number, number];
  /** At most five, the clearest first. Often none in a short text. */
  differences: Difference[];
}

/** What a reader can check in the text. They are counted after the decision, and are not the method's reasoning. */
export interface Observations {
  /** One for each pair of authors. */
  pairs: Comparison[];
  /** One for each segment but the first, comparing the segment before with it. */
  switches: (Comparison & { offset: number })[];
  /** Where each habit named above occurs, if `occurrences` is set. For sentence length, the longer sentences. */
  occurrences?: { habit: string; spans: Span[] }[];
}

export interface Analysis {
  /** With `undecided`, the count and the segments are only the best guess. */
  verdict: "single" | "multiple" | "undecided";
  /** Why the verdict is `undecided`. */
  reason?: "too-short" | "unsupported-language" | "weak-evidence";
  /** Calibrated, for even prior odds. */
  multiAuthorProbability: number;
  /** The number of different authors in `segments`. */
  authorCount: number;
  /** The probability of 1, 2, 3… authors. Sums to 1. */
  countProbabilities: number[];
  /** In order, and tiling the text. An excluded span belongs to the segment before it, or to the first. */
  segments: Segment[];
  authors: Author[];
  /**
   * The share of held-out one-author texts of this length that were called `multiple`. Absent where the text is too
   * short or its language unsupported.
   */
  falseAlarmRate?: number;
  changes: Change[];
  similarity: Similarity;
  observations: Observations;
  /** What was left out as not the writer's prose. In order, and not overlapping. */
  excluded: ExcludedSpan[];
  /** They never move the verdict. */
  formattingClues: FormattingClue[];
  /** ISO 639-1 where the language has such a code, else ISO 639-3. Absent when the text has no letters. */
  language?: string;
  /** Words of prose that were analysed. */
  words: number;
  excludedWords: number;
}

export type FeatureOptions = Pick<AnalyzeOptions, "window" | "exclude" | "include" | "language" | "genre" | "signal">;

/** The 25 groups of stylometric features that docs/methods.md defines, for each window of a text's prose. */
export interface FeatureMatrix {
  windows: Span[];
  /** Such as `{ group: "function-words", item: "upon" }`. A group of one feature, such as `yule-k`, has no `item`. */
  features: { group: string; item?: string }[];
  /** `values[window][feature]` */
  values: number[][];
}

export interface Analyzer {
  /**
   * The same text and options always give the same result. Concurrent calls run one after another. Rejects only with
   * a `ManyhandsError`, after which the analyzer still works.
   */
  analyze(document: string | StructuredText, options?: AnalyzeOptions): Promise<Analysis>;
  /**
   * Finds wording that recurs in three or more of `texts`, such as an assignment's questions. Gives, for each text,
   * the spans to pass as `exclude`.
   */
  findRepeats(texts: readonly string[], options?: Pick<AnalyzeOptions, "signal">): Promise<Span[][]>;
  /** Without `window`, the windows are those of `kmeans`. More than 10,000 are refused with the code `too-large`. */
  features(document: string | StructuredText, options?: FeatureOptions): Promise<FeatureMatrix>;
  /** Frees the worker and its memory. Unfinished and later calls reject with the code `disposed`. */
  dispose(): void;
}
