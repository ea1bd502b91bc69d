import type { Site } from "./site";

/** The headers of a page that depend on its request or on the settings. The fixed ones are in next.config.ts. */
export function pageHeaders(
  { isSecure }: Site,
  nonce: string,
  isDevelopment = false,
): Record<string, string> {
  // The importers read SQLite with WebAssembly. In development, React rebuilds stack traces with eval.
  const compiling = isDevelopment ? "'unsafe-eval'" : "'wasm-unsafe-eval'";
  const policy = [
    "default-src 'self'",
    `script-src 'nonce-${nonce}' 'strict-dynamic' ${compiling}`,
    // Charts, dialogs and toasts write their own styles. A style can load nothing from elsewhere.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ];
  return {
    "Content-Security-Policy": policy.join("; "),
    ...(isSecure && { "Strict-Transport-Security": "max-age=31536000" }),
  };
}
