// How often a difference is shown when there is one writer, and when there are two.
// After `npm run build`: node benches/page/observations.js CORPUS.jsonl.gz...
import { basename } from "node:path";
import { createAnalyzer } from "manyhands";
import { readLines } from "../benchmark.js";

const TEXTS = 100;
const FEWEST_WORDS = 400;

const analyzer = await createAnalyzer({ worker: false });

/** The count is forced, so even one writer's text is cut where it differs most. */
async function showsDifference(text) {
  const { observations } = await analyzer.analyze(text, { authors: 2 });
  return observations.pairs[0].differences.length > 0;
}

for (const path of process.argv.slice(2)) {
  const long = readLines(path).filter(({ text }) => text.split(/\s+/).length >= FEWEST_WORDS);
  const texts = long.filter((_, index) => index % Math.floor(long.length / TEXTS) === 0).slice(0, TEXTS);
  const [alone, joined] = [[], []];
  for (const [index, { author, text }] of texts.entries()) {
    alone.push(await showsDifference(text));
    const other = texts[(index + TEXTS / 2) % TEXTS];
    if (other.author !== author) joined.push(await showsDifference(`${text}\n\n${other.text}`));
  }
  const share = (shown) => `${shown.filter(Boolean).length} of ${shown.length}`;
  console.log(`${basename(path)}: one writer ${share(alone)}, two writers ${share(joined)}`);
}
