import { join } from "node:path";
import type { NextConfig } from "next";
import createNextIntlPlugin from "next-intl/plugin";

const config: NextConfig = {
  output: "standalone",
  experimental: {
    // An install may be read-only.
    isrFlushToDisk: false,
    // Agents need the API first, and would wait for every page to load.
    preloadEntriesOnStart: false,
  },
  images: { unoptimized: true },
  outputFileTracingRoot: join(import.meta.dirname, "../.."),
  // They load WebAssembly and data files from their own folders.
  serverExternalPackages: ["@electric-sql/pglite", "@electric-sql/pglite-pgvector"],
  poweredByHeader: false,
  headers: async () => [
    {
      source: "/:path*",
      headers: [
        { key: "X-Frame-Options", value: "DENY" },
        { key: "X-Content-Type-Options", value: "nosniff" },
        { key: "Referrer-Policy", value: "same-origin" },
        { key: "Cross-Origin-Opener-Policy", value: "same-origin" },
        { key: "Cross-Origin-Resource-Policy", value: "same-origin" },
        { key: "Permissions-Policy", value: "camera=(), geolocation=(), microphone=(), payment=(), usb=()" },
      ],
    },
    // A page's policy has a nonce, so it comes from src/proxy.ts.
    {
      source: "/:folder(api|_next/static)/:path*",
      headers: [{ key: "Content-Security-Policy", value: "default-src 'none'; frame-ancestors 'none'" }],
    },
  ],
};

export default createNextIntlPlugin()(config);
