import { usual } from "../usual.js";
import { LIST_MARKER, runsOf } from "./line.js";
import type { SetLine } from "./margins.js";

/** How the body text is set. */
export interface Setting {
  size: number;
  /** From one baseline to the next. */
  leading: number;
}

const SENTENCE_END = /[.!?:…。！？؟]["'”’»)\]]*$/u;
/** In ems. Smaller differences are not indents. */
const INDENT = 0.6;

const endsSentence = ({ parts }: SetLine) => SENTENCE_END.test(parts.findLast((part) => !part.isMark)?.text ?? "");
const runsOn = (last: SetLine, line: SetLine) => !endsSentence(last) && /^\p{Ll}/u.test(line.text);

/** Roughly, in ems of a proportional face. */
function widthOf(text: string) {
  const count = (pattern: RegExp) => text.match(pattern)?.length ?? 0;
  return 0.48 * text.length - 0.2 * count(/[ iljtfrI.,:;!'’-]/g) + 0.2 * count(/[A-HJ-Z]/g) + 0.27 * count(/[mwMW]/g);
}

/** With the space before it. pdf.js gives no widths within a line, so this is the word's share of the line's. */
function firstWordWidth({ text, left, right, monospace }: SetLine) {
  const word = ` ${text.match(/^\S*/)?.[0]}`;
  return (right - left) * (monospace ? word.length / text.length : widthOf(word) / widthOf(text));
}

/** The indent of paragraphs' first lines, if it is the document's habit to have one. */
function firstLineIndent(lines: SetLine[]) {
  const firsts = lines.filter((line, index) => {
    const next = lines[index + 1];
    return next && line.indent > INDENT * line.size && next.indent < 1 && runsOn(line, next);
  });
  return usual(firsts, (line) => Math.round(line.indent));
}

function isJustified(lines: SetLine[]) {
  const unfinished = lines.filter((line) => !endsSentence(line) && line.indent < 1);
  return unfinished.length >= 5 && unfinished.filter((line) => line.slack < 1.5).length > 0.7 * unfinished.length;
}

/** Whether the line stopped although the next word would have fitted. */
function stopsShort(last: SetLine, line: SetLine, paragraph: SetLine[], justified: boolean) {
  // A block quote may be drawn in on the right as far as on the left.
  const inBlock = paragraph.length > 1 || Math.abs(line.indent - last.indent) < 1;
  const slack = last.slack - (inBlock ? Math.max(0, last.indent) : 0);
  if (!endsSentence(last)) return slack > 1.5 * firstWordWidth(line) + (runsOn(last, line) ? 6 : 2) * last.size;
  return slack > (justified ? 0.5 * last.size : 1.1 * firstWordWidth(line) + 0.1 * last.size);
}

function shifts(last: SetLine, line: SetLine, paragraph: SetLine[]) {
  const shift = (line.indent - last.indent) / line.size;
  if (Math.abs(shift) < INDENT || runsOn(last, line)) return false;
  // After a first line, a shift left ends its indent and a shift right is a hanging indent.
  if (paragraph.length === 1) return shift > 0 && endsSentence(last) && !LIST_MARKER.test(last.text);
  return true;
}

/** Groups lines, in reading order, into paragraphs, which run on over columns and pages. */
export function toParagraphs(lines: SetLine[], body: Setting): SetLine[][] {
  const justified = isJustified(lines);
  const firstIndent = firstLineIndent(lines) ?? Infinity;
  const opens = (line: SetLine) => Math.abs(line.indent - firstIndent) < 1.5;
  return runsOf(lines, (line, last, paragraph) => {
    // A paragraph of one full line, as in dialogue.
    if (paragraph.length === 1 && opens(last) && opens(line) && endsSentence(last)) return false;
    if (Math.abs(line.size - last.size) > 0.06 * body.size) return false;
    if ((line.tabular || last.tabular) && !runsOn(last, line)) return false;
    if (LIST_MARKER.test(line.text) && (endsSentence(last) || !/^[\w([]/.test(line.text))) return false;
    if (stopsShort(last, line, paragraph, justified) || shifts(last, line, paragraph)) return false;
    if (line.drop === undefined) return true;
    // A tall formula pushes lines apart within a paragraph.
    const leading = body.leading * Math.max(1, line.size / body.size);
    return line.drop < leading + (runsOn(last, line) ? 0.7 : 0.2) * body.size;
  });
}

/** Parts a column's footnotes, which are the small lines at its foot, from the rest. */
export function splitNotes(column: SetLine[], body: Setting, notesAbove: boolean) {
  const start = column.findLastIndex((line) => line.size > 0.93 * body.size) + 1;
  const small = column.slice(start);
  const unfinished = notesAbove && (small[0]?.drop ?? 0) > 1.2 * body.leading;
  const first = unfinished ? 0 : small.findIndex((line) => /^(\d{1,3}|[*†‡§]+)[. ]*\D/.test(line.text));
  const cut = start > 0 && first >= 0 ? start + first : column.length;
  return { text: column.slice(0, cut), notes: column.slice(cut) };
}
