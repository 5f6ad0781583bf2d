// Style is evidence, not proof, so these sentences describe the text and never what a person did.
import type { Analysis, ExcludedKind, FormattingClue } from "../types.js";

export interface VerdictWording {
  headline: string;
  /** Whole sentences that give the grounds and the uncertainty. */
  detail: string;
  /** Whether the count and the segments are only a guess, and should look like one. */
  tentative: boolean;
}

/** To be shown with any `multiple` verdict. */
export const caution =
  "A change of style is not proof of who wrote a text. Editing, unmarked quotations, a new subject and writing " +
  "over a long time can all change one person's style.";

export const excludedKindNames: Readonly<Record<ExcludedKind, string>> = {
  quotation: "quotations",
  reference: "references and notes",
  structure: "titles, headings and tables",
  code: "code and data",
  foreign: "passages in another language",
  manual: "passages that you chose",
};

/** Never rounds a doubt away to 0% or 100%. */
export function formatProbability(probability: number): string {
  if (probability < 0.01) return "under 1%";
  return probability > 0.99 ? "over 99%" : `${Math.round(probability * 100)}%`;
}

export const countOf = (count: number, noun: string) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** "Writer 2", or the name of the known writer whose style it matches. */
export function authorLabel({ authors }: Pick<Analysis, "authors">, author: number): string {
  const name = authors.find((entry) => entry.author === author)?.name;
  return name === undefined ? `Writer ${author}` : `Writer ${author} (reads like ${name})`;
}

/** How much was left out and why, or `undefined` if nothing was. */
export function describeExcluded({ excluded, excludedWords }: Analysis): string | undefined {
  if (excludedWords === 0) return undefined;
  const kinds = new Set(excluded.map(({ kind }) => excludedKindNames[kind]));
  return `Left out ${countOf(excludedWords, "word")}: ${[...kinds].join("; ")}.`;
}

export const describeClue = ({ before, after }: FormattingClue) => `Typing changes from ${before} to ${after}.`;

function describeUndecided({ reason, words, language, authorCount, multiAuthorProbability }: Analysis) {
  const guess = `The best guess, which is tentative, is ${countOf(authorCount, "writer")}.`;
  if (reason === "too-short") {
    return { headline: "Too short to tell", detail: `${countOf(words, "word")} of prose is too little to judge by.` };
  }
  if (reason === "unsupported-language") {
    const name = language ? new Intl.DisplayNames("en", { type: "language" }).of(language) : "this language";
    const detail = `How often texts in ${name} raise a false alarm has not been measured. ${guess}`;
    return { headline: "No verdict for this language", detail };
  }
  const chance = formatProbability(multiAuthorProbability);
  return { headline: "Not clear either way", detail: `The chance of several writers is ${chance}. ${guess}` };
}

/** Pass the `authors` option, if one was given: the count is then the caller's, not a finding. */
export function describeVerdict(analysis: Analysis, { authors }: { authors?: number } = {}): VerdictWording {
  const { verdict, authorCount, multiAuthorProbability, falseAlarmRate } = analysis;
  if (verdict === "undecided") return { ...describeUndecided(analysis), tentative: true };
  const chance = `Going by style alone, the chance of several writers is ${formatProbability(multiAuthorProbability)}.`;
  if (authors !== undefined) {
    return { headline: `Divided among ${countOf(authorCount, "writer")}, as asked`, detail: chance, tentative: false };
  }
  if (verdict === "single") return { headline: "Reads like one writer", detail: chance, tentative: false };
  const alarms =
    falseAlarmRate === undefined
      ? ""
      : ` In tests, ${formatProbability(falseAlarmRate)} of one-writer texts of this length got this result too.`;
  return { headline: `Reads like ${authorCount} writers`, detail: chance + alarms, tentative: false };
}
