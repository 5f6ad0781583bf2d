const JOINER = "\n\n";

/** Who gets the disputed papers, with the undisputed ones as samples: each paper alone, and all as one document. */
export async function disputedPapers(analyzer, book) {
  const letters = [...book.text];
  const papers = book.segments.map((paper) => ({ ...paper, text: letters.slice(paper.start, paper.end).join("") }));
  const disputed = papers.filter(({ attribution }) => attribution === "disputed");
  const knownWriters = papers
    .filter(({ attribution }) => attribution === "undisputed")
    .map(({ author, text }) => ({ name: author, text }));

  const alone = [];
  for (const { text } of disputed) {
    alone.push(mainName(await analyzer.analyze(text, { knownWriters }), 0, text.length));
  }
  const joined = await analyzer.analyze(disputed.map(({ text }) => text).join(JOINER), { knownWriters });
  let start = 0;
  const together = disputed.map(({ text }) => {
    start += text.length + JOINER.length;
    return mainName(joined, start - text.length - JOINER.length, start);
  });
  return disputed.map(({ paper }, index) => ({ paper, alone: alone[index], together: together[index] }));
}

function mainName({ segments, authors }, start, end) {
  const held = authors.map(() => 0);
  for (const segment of segments) {
    held[segment.author - 1] += Math.max(0, Math.min(end, segment.end) - Math.max(start, segment.start));
  }
  return authors[held.indexOf(Math.max(...held))].name ?? "someone else";
}
