// Writes tests/package/fixtures again. It needs LibreOffice with English hyphenation, pdflatex, qpdf and pdftoppm.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import {
  convert,
  escapeXml,
  flatDocument,
  LAYOUTS,
  paragraph,
  paragraphStyle,
} from "../../benches/documents/writer.js";
import { obama, washington } from "./texts.js";

const scratch = mkdtempSync(join(tmpdir(), "manyhands-"));
const run = (program, ...args) => execFileSync(program, args, { cwd: scratch });
const keep = (name) => copyFileSync(join(scratch, name), join(import.meta.dirname, "fixtures", name));

function office(name, xml, ...formats) {
  writeFileSync(join(scratch, `${name}.fodt`), xml);
  for (const format of formats) {
    convert([join(scratch, `${name}.fodt`)], format, scratch);
    keep(`${name}.${format}`);
  }
}

function latex(name, options, body) {
  const preamble = `\\documentclass[${options}]{article}\\pagestyle{myheadings}\\markright{Okafor, Second Draft}`;
  writeFileSync(join(scratch, `${name}.tex`), `${preamble}\\begin{document}${body}\\end{document}`);
  run("pdflatex", "-interaction=batchmode", `${name}.tex`);
  keep(`${name}.pdf`);
}

const prose = [...washington, ...obama];
const plain = prose.map((text) => paragraph(escapeXml(text))).join("");
office("essay", flatDocument(plain, LAYOUTS["double-spaced, running head"]), "docx", "odt", "pdf", "epub");
office("justified", flatDocument(plain, LAYOUTS["justified, hyphenated"]), "pdf");
office("columns", flatDocument(plain, LAYOUTS["two columns"]), "pdf");

const changeInfo =
  "<office:change-info><dc:creator>Lind</dc:creator><dc:date>2024-03-14T10:00:00</dc:date></office:change-info>";
const cell = (text) => `<table:table-cell>${paragraph(text)}</table:table-cell>`;
const features = [
  `<text:tracked-changes>
    <text:changed-region text:id="in"><text:insertion>${changeInfo}</text:insertion></text:changed-region>
    <text:changed-region text:id="out"><text:deletion>${changeInfo}<text:p>struck </text:p></text:deletion></text:changed-region>
  </text:tracked-changes><text:h text:style-name="Heading_20_1" text:outline-level="1">On Defense</text:h>`,
  paragraph(
    `${washington[0]}<text:note text:note-class="footnote"><text:note-citation>1</text:note-citation><text:note-body>${paragraph("Spoken in New York.", "Footnote")}</text:note-body></text:note>`,
  ),
  paragraph(obama[0], "Quotations"),
  paragraph(washington[1]),
  paragraph(obama[1], "Drawn_20_In"),
  paragraph(washington[2]),
  `<table:table><table:table-column table:number-columns-repeated="2"/><table:table-row>${cell("Year")}${cell("Muskets")}</table:table-row></table:table>`,
].join("");
const editing = [
  paragraph(
    'Kept <text:change text:change-id="out"/><text:change-start text:change-id="in"/>added <text:change-end text:change-id="in"/>words.',
  ),
  paragraph(`Before<text:line-break/>after<office:annotation><text:p>A remark.</text:p></office:annotation>.`),
  paragraph(
    'Around <draw:frame text:anchor-type="char" svg:width="2in"><draw:text-box><text:p>In the box.</text:p></draw:text-box></draw:frame>the box.',
  ),
].join("");
const styles = [
  paragraphStyle("Heading_20_1", 'fo:margin-bottom="12pt"', 'fo:font-size="18pt"'),
  paragraphStyle("Footnote", "", 'fo:font-size="10pt"'),
  paragraphStyle("Quotations", 'fo:margin-left="0.4in" fo:margin-right="0.4in" fo:margin-bottom="8pt"'),
  paragraphStyle("Drawn_20_In", 'fo:margin-left="0.5in" fo:margin-bottom="8pt"'),
].join("");
office("features", flatDocument(features, LAYOUTS.spaced, styles), "docx", "odt", "pdf", "html");
office("edited", flatDocument(features + editing, LAYOUTS.spaced, styles), "docx", "odt");
office("old", flatDocument(paragraph("Old."), LAYOUTS.spaced), "doc");

const tex = (text) => text.replace(/[$%&#]/g, "\\$&");
latex("tex-columns", "twocolumn", `\\title{Two Addresses}\\author{}\\date{}\\maketitle ${prose.map(tex).join("\n\n")}`);
const texFeatures = `\\section*{On Defense} ${washington[0]}\\footnote{Spoken in New York.}
  \\begin{quote}${tex(obama[0])}\\end{quote} ${washington.slice(1).join("\n\n")}\n\nThe na\\"ive caf\\'e is efficient.`;
latex("tex-features", "11pt", texFeatures);

run("qpdf", "--encrypt", "secret", "secret", "256", "--", "features.pdf", "locked.pdf");
keep("locked.pdf");
run("pdftoppm", "-png", "-gray", "-r", "20", "-singlefile", "features.pdf", "scan");
const image = readFileSync(join(scratch, "scan.png")).toString("base64");
const frame = `<draw:frame svg:width="5in" svg:height="7in"><draw:image><office:binary-data>${image}</office:binary-data></draw:image></draw:frame>`;
office("scan", flatDocument(paragraph(frame), LAYOUTS.spaced), "pdf");
rmSync(scratch, { recursive: true });
