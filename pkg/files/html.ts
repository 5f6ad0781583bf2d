import { type Composed, Composer, type Role } from "./composer.js";
import { type Attributes, compose, roleTable } from "./markup.js";
import { toPoints } from "./styles.js";

const ROLES = roleTable({
  "script style nav template title noscript svg iframe object select button del annotation rt rp": { hidden: true },
  "p div section article main body address center details dl dd fieldset figure form hr table tr li aside": {
    flow: "block",
  },
  "h1 h2 h3 h4 h5 h6 caption figcaption td th dt legend summary header footer": {
    flow: "block",
    kind: "structure",
  },
  "ol ul": { flow: "block", listed: true },
  blockquote: { flow: "block", kind: "quotation" },
  pre: { flow: "block", kind: "code", verbatim: true },
  "code kbd samp math": { kind: "code" },
  br: { insert: "\n" },
});

/** How Word, LibreOffice, Google Docs, pandoc, markdown-it and Wikipedia name their footnotes. */
const NOTE_ID = /^(fn|_?ftnt?|_?edn|(sd)?(foot|end)note|cite_note)[-:_]?(\d|.*-\d+$)/;
const NOTE_ROLE = /\b(noteref|(foot|end)notes?|biblio(graphy|entry|ref)|csl-bib-body|citation)\b/;

function isNote(name: string, attributes: Attributes) {
  const { id = "", href = "", role = "", "epub:type": type = "", class: classes = "" } = attributes;
  if (name === "body" || name === "html") return false;
  return NOTE_ROLE.test(`${role} ${type} ${classes}`) || NOTE_ID.test(href.startsWith("#") ? href.slice(1) : id);
}

function html(name: string, attributes: Attributes): Role | undefined {
  const { style = "" } = attributes;
  if ("hidden" in attributes || /display:\s*none/.test(style)) return { hidden: true };
  if (isNote(name, attributes)) return { ...ROLES.get(name), kind: "reference" };
  if (name !== "p" || /mso-list/.test(style)) return ROLES.get(name);
  // Word processors export a block quote as an indented paragraph.
  const length = (pattern: RegExp) => toPoints(style.match(pattern)?.[1]) ?? 0;
  return {
    flow: "block",
    indent: length(/margin-left:\s*([-\w.]+)/) + Math.min(0, length(/text-indent:\s*([-\w.]+)/)),
  };
}

/** Reads several pages as one document. */
export function readHtml(...pages: string[]): Composed {
  const composer = new Composer();
  for (const page of pages) composer.within({ flow: "block" }, () => compose(composer, page, "html", html));
  return composer.finish();
}
