// What the page says beyond `manyhands/report`. Like that, it describes the text and never what a person did.
import type { Analysis } from "manyhands/bare";
import { caution, countOf, formatProbability } from "manyhands/report";
import type { Failure } from "./engine/failure.ts";

export const capitalize = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const percent = (share: number) => (share > 0 && share < 0.005 ? "<1%" : `${Math.round(share * 100)}%`);

export const CAUTION = `${caution} Nor does it show cheating, or the use of AI.`;

/** The package's messages speak to programmers too, who can set its options. */
const PLAINER: [RegExp, string][] = [
  [/^bad option: /, ""],
  [/`authors`/, "the number of writers"],
  [/`boundaries` leaves/, "the chapters make"],
  [/`knownWriters`/, "the list of samples"],
  [/(?<=\b1 \w+)\(s\)/, ""],
  [/\(s\)/, "s"],
  [/, or name its encoding.*/, ""],
];

export const describeFailure = ({ message }: Failure) =>
  `${capitalize(PLAINER.reduce((text, [name, plain]) => text.replace(name, plain), message)).replace(/\.$/, "")}.`;

export const describeFalseAlarms = (rate: number) =>
  `In tests, ${formatProbability(rate)} of one-writer texts of this length were mistaken for several.`;

/** Pass only analyses whose count was not given. */
export function describeExpectedFlags(analyses: Analysis[]): string | undefined {
  const rates = analyses.flatMap(({ falseAlarmRate }) => falseAlarmRate ?? []);
  if (rates.length === 0) return undefined;
  const expected = Math.round(10 * rates.reduce((sum, rate) => sum + rate)) / 10;
  const atLeastOne = 1 - rates.reduce((none, rate) => none * (1 - rate), 1);
  return (
    `Expect ${expected < 0.1 ? "under 0.1" : `about ${expected}`} false flags among ${countOf(rates.length, "text")} ` +
    `like these, even if each had a single writer. The chance of at least one is ${formatProbability(atLeastOne)}.`
  );
}
