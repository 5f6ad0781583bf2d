import { type Composed, Composer, type Role } from "../composer.js";
import { usual } from "../usual.js";
import { toColumns } from "./columns.js";
import { dropFurniture } from "./furniture.js";
import { lineJoiner } from "./hyphens.js";
import { characters, LIST_MARKER, type Page, roundedSize } from "./line.js";
import { type SetLine, setLines } from "./margins.js";
import { type Setting, splitNotes, toParagraphs } from "./paragraphs.js";

function measureBody(pages: Page[]): Setting {
  const lines = pages.flatMap((page) => page.lines);
  const size = usual(lines, roundedSize, characters) ?? 0;
  // Lines that break off within a sentence are followed by their own paragraph, even in a text of one-line paragraphs.
  const drops = lines.flatMap((line, index) => {
    const drop = (lines[index + 1]?.baseline ?? 0) - line.baseline;
    const weight = /[\p{L},]$/u.test(line.text) ? line.text.length : 1;
    return line.size === size && drop > 0.8 * size && drop < 4 * size ? { drop: Math.round(drop * 2) / 2, weight } : [];
  });
  return {
    size,
    leading:
      usual(
        drops,
        ({ drop }) => drop,
        ({ weight }) => weight,
      ) ?? 1.2 * size,
  };
}

function roleOf(lines: SetLine[], body: Setting): Role {
  const [first] = lines as [SetLine];
  if (first.size > 1.08 * body.size || lines.every((line) => line.tabular)) return { flow: "block", kind: "structure" };
  if (lines.every((line) => line.monospace)) return { flow: "block", kind: "code" };
  // One indented line is just a short paragraph.
  const indent = lines.length > 1 ? lines.reduce((least, line) => Math.min(least, line.indent), Infinity) : 0;
  return { flow: "block", indent, listed: LIST_MARKER.test(first.text) };
}

/** Recovers paragraphs, headings and footnotes from where the lines stand. */
export function composePages(pages: Page[]): Composed {
  const body = measureBody(pages);
  const text: SetLine[][] = [];
  const notes: SetLine[][] = [];
  for (const column of setLines(dropFurniture(pages, body).flatMap((page) => toColumns(page.lines)))) {
    const split = splitNotes(column, body, Boolean(notes.at(-1)?.length));
    text.push(split.text);
    notes.push(split.notes);
  }

  const composer = new Composer();
  const join = lineJoiner([...text, ...notes].flat().map((line) => line.text));
  function write(lines: SetLine[]) {
    for (const [index, line] of lines.entries()) {
      const { trim, space } = join(line.text, lines[index + 1]?.text ?? "");
      let room = line.text.length - trim;
      for (const { text, isMark } of line.parts) {
        composer.within({ kind: isMark ? "reference" : undefined }, () => composer.write(text.substring(0, room)));
        room -= text.length;
      }
      if (space) composer.write(" ");
    }
  }
  for (const lines of toParagraphs(text.flat(), body)) composer.within(roleOf(lines, body), () => write(lines));
  for (const lines of toParagraphs(notes.flat(), body)) {
    composer.within({ flow: "note", kind: "reference" }, () => write(lines));
  }
  return composer.finish();
}
