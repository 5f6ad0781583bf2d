import type { Plugin } from "vite";

/** The workers start from `blob:` URLs, because only such a worker inherits a policy given in a `<meta>` tag. */
export function policy({ scripts, files }: { scripts: string; files: "'self'" | "data:" }): string {
  return [
    "default-src 'none'",
    `script-src ${scripts} 'wasm-unsafe-eval'`,
    `worker-src ${files === "data:" ? "" : `${files} `}blob:`,
    `connect-src ${files}`,
    `img-src ${files}`,
    `font-src ${files}`,
    `manifest-src ${files}`,
    // The editor writes its own style sheet.
    `style-src ${files} 'unsafe-inline'`,
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

export const HOSTED_POLICY = policy({ scripts: "'self'", files: "'self'" });

/** Only in the build, since Vite's development server needs a socket and inline scripts. */
export const contentSecurityPolicy = (): Plugin => ({
  name: "content-security-policy",
  apply: "build",
  transformIndexHtml: (html) =>
    html.replace(/<meta charset.*/, `$&\n    <meta http-equiv="Content-Security-Policy" content="${HOSTED_POLICY}">`),
});
