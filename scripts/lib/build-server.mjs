import { bundle } from "./bundle.mjs";
import { BUILT_SERVER, installedPackages } from "./environment.mjs";
import { whenChanged } from "./when-changed.mjs";

const SOURCES = ["packages", "prisma/schema.prisma", "package.json", "pnpm-lock.yaml", "scripts/lib"];

/** Bundles the server's code that runs outside Next.js: in a thread, in a child process, or in the command. */
export function buildServer() {
  whenChanged({ sources: SOURCES, stamp: "dist/server/.stamp" }, () => {
    const external = installedPackages();
    bundle(BUILT_SERVER, {
      "embedder.cjs": { entryPoints: ["packages/embedder/src/worker/worker.ts"], external },
      "reader.mjs": { entryPoints: ["packages/engine/src/documents/reader/reader-process.ts"], external },
      "backup.mjs": { entryPoints: ["packages/db/src/backup/backup-process.ts"], external },
      "operator.mjs": { entryPoints: ["packages/api/src/operator.ts"], external },
    });
  });
}
