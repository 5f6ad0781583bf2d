declare module "html-encoding-sniffer" {
  export default function sniff(
    bytes: Uint8Array,
    options: { xml?: boolean; transportLayerEncodingLabel?: string; defaultEncoding?: string },
  ): string;
}

declare module "markdown-it-footnote" {
  export default function footnotes(markdown: unknown): void;
}
