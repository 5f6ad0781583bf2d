// Makes real office files with LibreOffice, from flat OpenDocument XML.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const NAMESPACES = {
  office: "office",
  style: "style",
  text: "text",
  table: "table",
  draw: "drawing",
  fo: "xsl-fo-compatible",
  svg: "svg-compatible",
};

export const escapeXml = (text) => text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);

export const paragraph = (xml, style = "Body") => `<text:p text:style-name="${style}">${xml}</text:p>`;

export const paragraphStyle = (name, paragraphProperties, textProperties = "") =>
  `<style:style style:name="${name}" style:family="paragraph"><style:paragraph-properties ${paragraphProperties}/>
   <style:text-properties fo:language="en" fo:country="US" ${textProperties}/></style:style>`;

/** Ways in which people set an essay. */
export const LAYOUTS = {
  spaced: { body: 'fo:margin-bottom="8pt"' },
  "double-spaced, running head": { body: 'fo:line-height="200%" fo:text-indent="0.5in"', head: true },
  "justified, hyphenated": { body: 'fo:text-align="justify" fo:text-indent="0.25in"', hyphenate: true, head: true },
  "two columns": { body: 'fo:text-align="justify" fo:text-indent="0.2in"', hyphenate: true, head: true, columns: 2 },
  "no indents or spacing": { body: "" },
};

export function flatDocument(content, { body, head, hyphenate = false, columns = 1 }, styles = "") {
  const namespaces = Object.entries(NAMESPACES).map(
    ([prefix, name]) => `xmlns:${prefix}="urn:oasis:names:tc:opendocument:xmlns:${name}:1.0"`,
  );
  const furniture = `<style:header><text:p>Okafor, Second Draft</text:p></style:header>
    <style:footer><text:p>Page <text:page-number text:select-page="current"/></text:p></style:footer>`;
  const hyphens = `fo:hyphenate="${hyphenate}" fo:hyphenation-remain-char-count="2" fo:hyphenation-push-char-count="3"`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<office:document ${namespaces.join(" ")} xmlns:dc="http://purl.org/dc/elements/1.1/" office:version="1.3"
  office:mimetype="application/vnd.oasis.opendocument.text">
<office:styles>${paragraphStyle("Body", body, hyphens)}${styles}</office:styles>
<office:automatic-styles><style:page-layout style:name="Page">
  <style:page-layout-properties fo:page-width="8.5in" fo:page-height="11in" fo:margin="0.8in">
    <style:columns fo:column-count="${columns}" fo:column-gap="0.25in"/></style:page-layout-properties>
  <style:header-style><style:header-footer-properties fo:margin-bottom="0.3in"/></style:header-style>
  <style:footer-style><style:header-footer-properties fo:margin-top="0.3in"/></style:footer-style>
</style:page-layout></office:automatic-styles>
<office:master-styles><style:master-page style:name="Standard" style:page-layout-name="Page">${head ? furniture : ""}
</style:master-page></office:master-styles>
<office:body><office:text>${content}</office:text></office:body></office:document>`;
}

/** Writes each file again, in `format`, into `folder`. */
export function convert(files, format, folder) {
  // A profile of its own keeps this apart from a LibreOffice that is already open.
  const profile = `-env:UserInstallation=${pathToFileURL(join(folder, ".profile"))}`;
  execFileSync("soffice", [profile, "--headless", "--convert-to", format, "--outdir", folder, ...files]);
}
