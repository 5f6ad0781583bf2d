import { ManyhandsError } from "../error.js";
import { type Archive, checkUnpackedSize, entryAt, unpackText } from "./archive.js";
import type { Composed } from "./composer.js";
import { readHtml } from "./html.js";
import { type Attributes, visit } from "./markup.js";

async function elements(archive: Archive, path: string, wanted: string) {
  const found: Attributes[] = [];
  visit(await unpackText(archive, path), "xml", {
    enter: (name, attributes) => name.replace(/^\w+:/, "") === wanted && found.push(attributes),
  });
  return found;
}

const resolve = (href: string, from: string) => decodeURIComponent(new URL(href, `file:///${from}`).pathname.slice(1));

async function checkUnlocked(archive: Archive, chapters: string[]) {
  if (!archive.has("META-INF/encryption.xml")) return;
  // Free books use this file too, to obfuscate fonts.
  const locked = await elements(archive, "META-INF/encryption.xml", "CipherReference");
  const paths = new Set(locked.map(({ URI = "" }) => resolve(URI, "")));
  if (chapters.some((path) => paths.has(path))) {
    throw new ManyhandsError("encrypted", "the book is copy-protected (DRM): use an edition that is not");
  }
}

export async function readEpub(archive: Archive): Promise<Composed> {
  const manifest = (await elements(archive, "META-INF/container.xml", "rootfile"))[0]?.["full-path"] ?? "content.opf";
  const hrefs = new Map((await elements(archive, manifest, "item")).map(({ id, href }) => [id, href]));
  const spine = await elements(archive, manifest, "itemref");
  const chapters = spine.map(({ idref }) => resolve(hrefs.get(idref) ?? "", manifest));
  await checkUnlocked(archive, chapters);
  checkUnpackedSize(chapters.map((path) => entryAt(archive, path)));
  const pages = [];
  for (const path of chapters) pages.push(await unpackText(archive, path));
  return readHtml(...pages);
}
