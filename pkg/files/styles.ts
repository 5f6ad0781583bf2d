import type { ExcludedKind } from "../types.js";

const KINDS: [RegExp, ExcludedKind][] = [
  [
    /^((sub)?title|heading|toc|contents|(table |image )?caption|table of figures|author$|date$|header$|footer$)/,
    "structure",
  ],
  [/quot(e|ation)|^block text|^epigraph/, "quotation"],
  [/bibliograph|^references?\b|^works cited|^(foot|end)note/, "reference"],
  [/\bcode\b|preformatted|^(verbatim|source text|formula)/, "code"],
];

/** The kind that a word processor's style implies. Files store built-in styles under English names in any locale. */
export function kindOfStyle(name: string | null | undefined): ExcludedKind | undefined {
  return name ? KINDS.find(([pattern]) => pattern.test(name.toLowerCase()))?.[1] : undefined;
}

const POINTS: Record<string, number> = { in: 72, cm: 28.35, mm: 2.835, pt: 1, pc: 12, px: 0.75, em: 12 };

/** A length such as `0.5in`, in points. */
export function toPoints(length: string | undefined): number | undefined {
  const [, number, unit = ""] = length?.match(/^(-?[\d.]+)([a-z]*)$/) ?? [];
  return number === undefined ? undefined : Number(number) * (POINTS[unit] ?? 0);
}
