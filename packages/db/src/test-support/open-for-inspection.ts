import { PGlite } from "@electric-sql/pglite";
import { amcheck } from "@electric-sql/pglite/contrib/amcheck";
import { vector } from "@electric-sql/pglite-pgvector";

/** Opens PostgreSQL's files with none of Memwarden's code, and with the extension that looks for damage. */
export function openForInspection(dataDir: string): Promise<PGlite> {
  return PGlite.create({ dataDir, extensions: { vector, amcheck } });
}
