import { expect, paste, test, verdict } from "./fixtures.js";
import { casual, formal, twoWriters } from "./texts.js";

test("a pasted text by two writers gets two colours, in the right places", async ({ app }) => {
  await app.setViewportSize({ width: 1280, height: 4000 });
  await paste(app, twoWriters);
  await expect(verdict(app)).toContainText("Reads like 2 writers");

  const passages = [1, 2].map((writer) => app.locator(`.passage[data-writer="${writer}"]`));
  const texts = await Promise.all(passages.map((passage) => passage.allTextContents()));
  expect(texts.map((paragraphs) => paragraphs.join("\n\n"))).toEqual([formal, casual]);
  const colour = (passage) => passage.first().evaluate((element) => getComputedStyle(element).backgroundColor);
  expect(await colour(passages[0])).not.toBe(await colour(passages[1]));
});
