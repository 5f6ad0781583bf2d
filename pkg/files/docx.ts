import mammoth from "mammoth";
import { type Archive, checkUnpackedSize, pack, unpackText } from "./archive.js";
import { type Composed, Composer, type Role } from "./composer.js";
import { checkElements } from "./limits.js";
import { kindOfStyle } from "./styles.js";

/** The part of mammoth's document model that is read here. */
interface Element {
  type: string;
  children?: Element[];
  value?: string;
  styleName?: string | null;
  styleId?: string | null;
  numbering?: object | null;
  indent?: { start: string | null; hanging: string | null };
}

interface Document extends Element {
  notes: { resolve(reference: Element): { body: Element[] } | null };
}

const REWRITES: [RegExp, string][] = [
  // Most of a Word file is formatting that is not read here, and that would cost mammoth most of its time and memory.
  [/<w:(?:rFonts|sz|szCs|lang|color|[biu]|[bi]Cs|kern|shd|spacing|jc|noProof|proofErr)(?:\s[^<>]*)?\/>/g, ""],
  [/<w:rPr><\/w:rPr>| w:rsid\w*="\w*"/g, ""],
  // Mammoth drops the text in elements that it does not know, so they become ones that it does.
  [/<m:t(?:\s[^<>]*)?>([^<]*)<\/m:t>/g, '<w:r><w:rPr><w:rStyle w:val="Formula"/></w:rPr><w:t>$1</w:t></w:r>'],
  [/<(\/?)(?:w:(?:fldSimple|dir|bdo|ruby|rubyBase)|(?:m|v|a|wp|wps|wpg|wpc):\w+)(?=[\s/>])/g, "<$1w:smartTag"],
  [/<(\/?)w:drawing(?=[\s/>])/g, "<$1w:pict"],
  [/<(\/?)w:cr(?=[\s/>])/g, "<$1w:br"],
  [/<(\/?)w:ptab(?=[\s/>])/g, "<$1w:tab"],
];

const TWIPS_PER_POINT = 20;

function roleOf({ type, styleName, styleId, numbering, indent }: Element): Role {
  const kind = kindOfStyle(styleName ?? styleId);
  if (type === "tableCell") return { flow: "block", kind: "structure" };
  if (type === "tab") return { insert: "\t" };
  if (type === "break") return { insert: "\n" };
  if (type !== "paragraph") return { kind: type === "run" ? kind : undefined };
  const points = (Number(indent?.start) - Number(indent?.hanging)) / TWIPS_PER_POINT;
  const listed = Boolean(numbering) || /^list/i.test(styleName ?? "");
  return { flow: "block", kind, listed, indent: points || 0 };
}

function composeDocument(document: Document): Composed {
  const composer = new Composer();
  const notesWritten = new Set<object>();
  function write(element: Element) {
    if (element.type === "text") return composer.write(element.value ?? "");
    if (element.type !== "noteReference")
      return composer.within(roleOf(element), () => element.children?.forEach(write));
    const note = document.notes.resolve(element);
    if (!note || notesWritten.has(note)) return;
    notesWritten.add(note);
    composer.within({ flow: "note", kind: "reference" }, () => note.body.forEach(write));
  }
  composer.within({ verbatim: true }, () => write(document));
  return composer.finish();
}

/** Gives the text as if every tracked change were accepted. Comments, page headers and page footers are left out. */
export async function readDocx(archive: Archive): Promise<Composed> {
  // Mammoth gets only these parts, so its own unzipping, which has no limit, never sees the user's bytes.
  const parts = [...archive].filter(([path]) => /\.(xml|rels)$/i.test(path));
  checkUnpackedSize(parts.map(([, entry]) => entry));
  const files = new Map<string, string>();
  for (const [path] of parts) {
    const xml = await unpackText(archive, path);
    files.set(
      path,
      REWRITES.reduce((text, [pattern, replacement]) => text.replace(pattern, replacement), xml),
    );
  }
  checkElements(files.values(), /<[^/]/g);
  const { buffer } = await pack(files);

  let composed: Composed = { text: "", structure: [] };
  function transformDocument(document: Document) {
    composed = composeDocument(document);
    // Mammoth's HTML has no indents, so the model is read instead and no HTML is made.
    return { ...document, children: [] };
  }
  // Mammoth reads `buffer` in Node and `arrayBuffer` in a browser.
  const input = { buffer, arrayBuffer: buffer };
  await mammoth.convertToHtml(input, { transformDocument, includeEmbeddedStyleMap: false });
  return composed;
}
