import { type Composed, Composer } from "./composer.js";
import { SAVE_AS, unsupported } from "./format.js";
import { compose, roleTable } from "./markup.js";

const ROLES = roleTable({
  "teiHeader facsimile standOff fw del rdg figDesc": { hidden: true },
  "p ab div lg sp item list text front body back closer opener postscript": { flow: "block" },
  "head titlePage docTitle titlePart docAuthor docImprint byline dateline speaker castItem cell trailer": {
    flow: "block",
    kind: "structure",
  },
  stage: { kind: "structure" },
  epigraph: { flow: "block", kind: "quotation" },
  "quote cit": { kind: "quotation" },
  note: { flow: "note", kind: "reference" },
  listBibl: { flow: "block", kind: "reference" },
  bibl: { kind: "reference" },
  "formula code eg": { kind: "code" },
  "l lb": { insert: "\n" },
});

/** A word that runs on over a line or page break. */
const BROKEN_WORD = /(?<!\s)\s*<(\w+:)?[lp]b\b[^<>]*break=["']no["'][^<>]*>\s*/g;
/** A <choice> gives the source's reading and the editor's. The first is kept. */
const SECOND_READING = /(<choice>\s*<(\w+)\b[^<>]*>.{0,500}?<\/\2>).{0,500}?(?=<\/choice>)/gs;

export function readTei(xml: string): Composed {
  if (!/<(\w+:)?(TEI|teiCorpus)\b/.test(xml)) throw unsupported(`this XML file is not TEI: ${SAVE_AS}`);
  const composer = new Composer();
  const oneReading = xml.replace(BROKEN_WORD, "").replace(SECOND_READING, "$1");
  compose(composer, oneReading, "xml", (name) => ROLES.get(name.replace(/^\w+:/, "")));
  return composer.finish();
}
