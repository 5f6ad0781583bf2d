import markdownIt from "markdown-it";
import footnotes from "markdown-it-footnote";
import type { Composed } from "./composer.js";
import { readHtml } from "./html.js";
import { checkElements } from "./limits.js";

const FRONT_MATTER = /^---\r?\n(?=[\w-]+:)[\s\S]*?\n(---|\.\.\.)\r?\n/;

const markdown = markdownIt({ html: true }).use(footnotes);
markdown.renderer.rules.footnote_anchor = () => "";

export function readMarkdown(text: string): Composed {
  checkElements([text], /[\n\r*_`~[<>|\\&]/g);
  return readHtml(markdown.render(text.replace(FRONT_MATTER, "")));
}
