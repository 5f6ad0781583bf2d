import { Parser } from "htmlparser2";
import type { Composer, Role } from "./composer.js";
import { checkCount, limits } from "./limits.js";

export type Attributes = Record<string, string>;

/** Says what each element of a markup language means. */
export type Dialect = (name: string, attributes: Attributes) => Role | undefined;

interface Visitor {
  enter(name: string, attributes: Attributes): void;
  leave?(): void;
  text?(text: string): void;
}

/** Only parses: it runs no script, fetches nothing and expands no entity that the file defines. */
export function visit(markup: string, syntax: "html" | "xml", visitor: Visitor) {
  let depth = 0;
  const handler = {
    onopentag(name: string, attributes: Attributes) {
      checkCount(++depth, limits.nesting, "nested elements");
      visitor.enter(name, attributes);
    },
    onclosetag() {
      depth--;
      visitor.leave?.();
    },
    ontext: (text: string) => visitor.text?.(text),
  };
  new Parser(handler, { xmlMode: syntax === "xml", recognizeSelfClosing: true }).end(markup);
}

export function compose(composer: Composer, markup: string, syntax: "html" | "xml", dialect: Dialect) {
  visit(markup, syntax, {
    enter: (name, attributes) => composer.enter(dialect(name, attributes) ?? {}),
    leave: () => composer.leave(),
    text: (text) => composer.write(text),
  });
}

/** A table of roles, from lists of element names separated by spaces. */
export const roleTable = (roles: Record<string, Role>) =>
  new Map(Object.entries(roles).flatMap(([names, role]) => names.split(" ").map((name) => [name, role] as const)));
