import type { Db } from "@memwarden/db";
import { z } from "zod";
import type { Traced } from "../traces/traced";

export const citationSchema = z.object({
  documentId: z.string(),
  domain: z.string(),
  file: z.string(),
  section: z.string().describe("The headings above it, joined by ` › `"),
  page: z.number().optional().describe("In a PDF"),
});
export type Citation = z.infer<typeof citationSchema>;

/** A chunk as it stands in one version of its document. */
export interface Passage {
  id: string;
  text: string;
  cue: string | null;
  versionId: string;
  admittedAt: Date;
  retiredAt: Date | null;
  isRemoved: boolean;
  citation: Citation;
}

type Row = Omit<Passage, "citation"> & Omit<Citation, "page"> & { page: number | null };

/**
 * Each chunk in the version that `versionIds` names, else in the one in service at `asOf`, else in its latest.
 * A chunk that was never in service is left out, unless its version is named.
 */
export async function loadPassages(
  db: Db,
  chunkIds: string[],
  { asOf, versionIds = [] }: { asOf?: Date; versionIds?: string[] },
): Promise<Passage[]> {
  if (chunkIds.length === 0) return [];
  const rows = await db.$queryRaw<Row[]>`
    SELECT c.id, c.text, c.cue, c.section, c."documentId", d.domain, d.path AS file,
      d."removedAt" IS NOT NULL AS "isRemoved", place.*
    FROM document_chunk c JOIN document d ON d.id = c."documentId", LATERAL (
      SELECT p."versionId", p.page, v."admittedAt", v."retiredAt"
      FROM chunk_place p JOIN document_version v ON v.id = p."versionId"
      WHERE p."chunkId" = c.id AND (v."admittedAt" IS NOT NULL OR v.id = ANY(${versionIds}))
      ORDER BY v.id = ANY(${versionIds}) DESC, v."admittedAt" <= ${asOf ?? null}::timestamp DESC, v.number DESC LIMIT 1
    ) AS place
    WHERE c.id = ANY(${chunkIds})`;
  return rows.map(({ documentId, domain, file, section, page, ...passage }) => ({
    ...passage,
    citation: { documentId, domain, file, section, page: page ?? undefined },
  }));
}

export function servedPassage({ id, versionId, cue }: Pick<Passage, "id" | "versionId" | "cue">): Traced {
  return { id, source: "document", documentVersionId: versionId, flags: cue ? ["instruction"] : [] };
}

export type TracedPassage = Pick<Passage, "id" | "text" | "versionId" | "citation">;

/** What a trace's items point at: chunks, or in a list whole documents, of which the title was served. */
export async function tracedPassages(
  db: Db,
  items: { id: string; documentVersionId?: string | null }[],
): Promise<TracedPassage[]> {
  const versionIds = items.flatMap((item) => item.documentVersionId ?? []);
  if (versionIds.length === 0) return [];
  const ids = items.map((item) => item.id);
  const listed = await db.documentVersion.findMany({
    where: { id: { in: versionIds }, documentId: { in: ids } },
    include: { document: true },
  });
  return [
    ...(await loadPassages(db, ids, { versionIds })),
    ...listed.map(({ id: versionId, title, document: { id, domain, path } }) => ({
      id,
      versionId,
      text: title || path,
      citation: { documentId: id, domain, file: path, section: "" },
    })),
  ];
}
