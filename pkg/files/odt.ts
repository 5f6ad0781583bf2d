import type { ExcludedKind } from "../types.js";
import { type Archive, checkUnpackedSize, entryAt, unpackText } from "./archive.js";
import { type Composed, Composer, type Role } from "./composer.js";
import { encrypted, SAVE_AS, unsupported } from "./format.js";
import { type Attributes, compose, roleTable, visit } from "./markup.js";
import { kindOfStyle, toPoints } from "./styles.js";

const ROLES = roleTable({
  "text:tracked-changes office:annotation office:scripts office:binary-data svg:title svg:desc text:number": {
    hidden: true,
  },
  "text:index-title-template text:ruby-text text:note-citation": { hidden: true },
  "text:list": { listed: true },
  "table:table-cell": { flow: "block", kind: "structure" },
  "text:bibliography text:bibliography-mark": { kind: "reference" },
  "text:note-body": { flow: "note", kind: "reference" },
  "draw:frame draw:custom-shape draw:rect": { flow: "aside" },
  "text:s": { insert: " " },
  "text:tab": { insert: "\t" },
  "text:line-break": { insert: "\n" },
});

interface Style {
  parent?: string;
  kind?: ExcludedKind;
  margin?: number;
  firstLine?: number;
}

/** Styles inherit, but a damaged file's may do so in a circle. */
const MAX_ANCESTORS = 20;

function collectStyles(xml: string, styles: Map<string, Style>) {
  let style: Style = {};
  visit(xml, "xml", {
    enter(name, attributes) {
      if (name === "style:style" || name === "style:default-style") {
        const id = attributes["style:name"] ?? "";
        style = { parent: attributes["style:parent-style-name"], kind: kindOfStyle(id.replaceAll("_20_", " ")) };
        styles.set(id, style);
      } else if (name === "style:paragraph-properties") {
        style.margin = toPoints(attributes["fo:margin-left"]);
        style.firstLine = toPoints(attributes["fo:text-indent"]);
      }
    },
  });
}

function inherited<Key extends keyof Style>(styles: Map<string, Style>, id: string | undefined, key: Key) {
  for (let step = 0; id !== undefined && step < MAX_ANCESTORS; step++) {
    const style = styles.get(id);
    if (style?.[key] !== undefined) return style[key];
    id = style?.parent;
  }
  return undefined;
}

export async function readOdt(archive: Archive): Promise<Composed> {
  const manifest = await unpackText(archive, "META-INF/manifest.xml");
  if (manifest.includes("encryption-data")) throw encrypted();
  const parts = archive.has("styles.xml") ? ["styles.xml", "content.xml"] : ["content.xml"];
  checkUnpackedSize(parts.map((path) => entryAt(archive, path)));
  const content = await unpackText(archive, "content.xml");
  if (!content.includes("<office:text")) throw unsupported(`this OpenDocument file is not a text document: ${SAVE_AS}`);

  const styles = new Map<string, Style>();
  if (archive.has("styles.xml")) collectStyles(await unpackText(archive, "styles.xml"), styles);
  collectStyles(content.slice(0, content.indexOf("<office:text")), styles);

  function role(name: string, attributes: Attributes): Role | undefined {
    const id = attributes["text:style-name"];
    if (name === "text:h") return { flow: "block", kind: "structure" };
    if (name === "text:span") return { kind: inherited(styles, id, "kind") };
    if (name !== "text:p") return ROLES.get(name);
    const indent = (inherited(styles, id, "margin") ?? 0) + Math.min(0, inherited(styles, id, "firstLine") ?? 0);
    return { flow: "block", kind: inherited(styles, id, "kind"), indent };
  }

  const composer = new Composer();
  compose(composer, content, "xml", role);
  return composer.finish();
}
