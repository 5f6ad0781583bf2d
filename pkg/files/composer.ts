import type { ExcludedKind, ExcludedSpan } from "../types.js";
import { usual } from "./usual.js";

export interface Composed {
  text: string;
  structure: ExcludedSpan[];
  warnings?: string[];
}

/** What an element of a document does to the text inside it. */
export interface Role {
  /** A `block` is a paragraph. An `aside` follows the paragraph that it interrupts, and a `note` the whole text. */
  flow?: "block" | "aside" | "note";
  kind?: ExcludedKind;
  hidden?: boolean;
  /** Its white space is meant as it is written. */
  verbatim?: boolean;
  /** The left indent of all its lines, in points. */
  indent?: number;
  /** A list item, whose indent does not make it a quotation. */
  listed?: boolean;
  /** Text that the element stands for, such as a line break. */
  insert?: string;
}

/** An element with a kind. The outermost one that holds wins. */
interface Mark {
  kind: ExcludedKind | undefined;
  parent: Mark | undefined;
  length: number;
}

interface Paragraph {
  pieces: { text: string; mark: Mark | undefined }[];
  length: number;
  indent: number | undefined;
}

interface Frame {
  role: Role;
  mark?: Mark;
  /** The composer's count of characters when the element opened. */
  from: number;
  flow: { paragraphs: Paragraph[]; open?: Paragraph };
}

/** Characters. A longer "heading" or table cell is prose in the wrong style, or in a table that lays out the page. */
const MAX_STRUCTURE_LENGTH = 600;
/** A document that is nearly all "code" is prose in a typewriter face. */
const MAX_CODE_SHARE = 0.9;
/** Points. A paragraph that is indented this much more than the usual one is a block quote. */
const QUOTE_INDENT = 14;

/** Builds a text and its excluded spans from nested elements. Every reader writes through it. */
export class Composer {
  private readonly body: Paragraph[] = [];
  private readonly notes: Paragraph[] = [];
  private readonly marks: Mark[] = [];
  private readonly outer: Frame[] = [];
  private frame: Frame = { role: {}, from: 0, flow: { paragraphs: this.body } };
  private written = 0;

  enter(own: Role) {
    const parent = this.frame;
    const { hidden, verbatim, indent, listed } = parent.role;
    const role = { hidden, verbatim, indent, listed, ...own };
    let { flow, mark } = parent;
    if (own.flow === "block" && !role.hidden) flow.open = undefined;
    if (own.flow === "aside") flow = { paragraphs: flow.paragraphs };
    if (own.flow === "note") flow = { paragraphs: this.notes };
    if (own.kind) {
      mark = { kind: own.kind, parent: own.flow === "note" ? undefined : mark, length: 0 };
      this.marks.push(mark);
    }
    this.outer.push(parent);
    this.frame = { role, mark, from: this.written, flow };
    if (own.insert) this.append(own.insert);
  }

  leave() {
    const { role, mark, from, flow } = this.frame;
    if (role.flow === "block" && !role.hidden) flow.open = undefined;
    if (role.kind && mark) mark.length = this.written - from;
    this.frame = this.outer.pop() ?? this.frame;
  }

  within(role: Role, writeContent: () => void) {
    this.enter(role);
    writeContent();
    this.leave();
  }

  write(text: string) {
    if (this.frame.role.verbatim) return this.append(text);
    const collapsed = text.replace(/[ \t\r\n\f]+/g, " ");
    const last = this.frame.flow.open?.pieces.at(-1)?.text.at(-1);
    this.append(last === " " || last === "\n" ? collapsed.replace(/^ /, "") : collapsed);
  }

  private append(piece: string) {
    const { role, mark, flow } = this.frame;
    const text = flow.open ? piece : piece.trimStart();
    if (role.hidden || !text) return;
    if (!flow.open) {
      flow.open = { pieces: [], length: 0, indent: role.listed ? undefined : (role.indent ?? 0) };
      flow.paragraphs.push(flow.open);
    }
    flow.open.pieces.push({ text, mark });
    flow.open.length += text.length;
    this.written += text.length;
  }

  private settleMarks() {
    const code = this.marks.filter((mark) => mark.kind === "code" && mark.parent?.kind !== "code");
    const typewritten = code.reduce((sum, mark) => sum + mark.length, 0) > MAX_CODE_SHARE * this.written;
    // A parent comes before its children, so it is settled first.
    for (const mark of this.marks) {
      const mistaken =
        mark.kind === "structure" ? mark.length > MAX_STRUCTURE_LENGTH : mark.kind === "code" && typewritten;
      mark.kind = mark.parent?.kind ?? (mistaken ? undefined : mark.kind);
    }
  }

  finish(): Composed {
    this.settleMarks();
    const prose = this.body.filter(({ indent, pieces }) => indent !== undefined && !pieces[0]?.mark?.kind);
    const usualIndent =
      usual(
        prose,
        ({ indent }) => Math.round(indent ?? 0),
        ({ length }) => length,
      ) ?? 0;

    let text = "";
    const structure: ExcludedSpan[] = [];
    for (const { pieces, indent } of [...this.body, ...this.notes]) {
      const quoted = indent !== undefined && indent >= usualIndent + QUOTE_INDENT;
      const lastIndex = pieces.findLastIndex((piece) => piece.text.trim());
      if (text) text += "\n\n";
      for (const [index, piece] of pieces.slice(0, lastIndex + 1).entries()) {
        const start = text.length;
        text += index === lastIndex ? piece.text.trimEnd() : piece.text;
        const kind = piece.mark?.kind ?? (quoted ? "quotation" : undefined);
        const previous = structure.at(-1);
        if (previous && previous.kind === kind && previous.end === start) previous.end = text.length;
        else if (kind) structure.push({ start, end: text.length, kind });
      }
    }
    return { text, structure };
  }
}
