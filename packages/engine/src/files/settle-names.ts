import { grouped } from "@memwarden/formats/grouped";
import { withTag } from "@memwarden/formats/memory-files/index";
import { memoriesForAgent } from "../access/visibility";
import type { AgentContext } from "../context";
import { tagOf } from "../memories/file-name";
import { type Folder, storesIn } from "./folder";
import type { Filed } from "./load-files";

/** A memory that has or had a name, and from when to when the reader could see it under that name. */
interface Claim {
  memoryId: string;
  fileName: string;
  since: Date;
  until: Date | null;
}

/** `a/b/c.md` lies in `a` and `a/b`. */
export function ancestorsOf(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
}

/**
 * Of the memories with one name, the first that this reader could see keeps it, and the others get their tag.
 * They keep the tag after the first is deleted. What the reader never could see has no part in this.
 */
export async function settleNames(context: AgentContext, folder: Folder, files: Filed[]): Promise<Filed[]> {
  const claims = grouped(await loadClaims(context, folder, files), (claim) => claim.fileName);
  const latecomers = new Set([...claims.values()].flatMap(latecomersAmong));
  const directories = new Set(files.flatMap(({ path }) => ancestorsOf(path)));
  const taken = new Set<string>();
  for (const file of files.toSorted((first, second) => (first.memoryId < second.memoryId ? -1 : 1))) {
    if (latecomers.has(file.memoryId) || directories.has(file.path))
      file.path = withTag(file.path, tagOf(file.memoryId));
    // Two tags are alike once in sixteen million.
    if (taken.has(file.path)) file.path = withTag(file.path, file.memoryId.slice(-12));
    taken.add(file.path);
  }
  return files;
}

/** Those that came while another held the name. */
function latecomersAmong(claims: Claim[]): string[] {
  const inOrder = claims.toSorted(
    (first, second) =>
      first.since.getTime() - second.since.getTime() || (first.memoryId < second.memoryId ? -1 : 1),
  );
  let holder: Claim | undefined;
  return inOrder.flatMap((claim) => {
    if (holder && !(holder.until && holder.until <= claim.since)) return claim.memoryId;
    holder = claim;
    return [];
  });
}

/** Only for the names that more than one memory has had. */
async function loadClaims({ db, actor }: AgentContext, folder: Folder, files: Filed[]): Promise<Claim[]> {
  const named = files.flatMap(({ memoryId, fileName }) =>
    fileName ? { memoryId, fileName, until: null } : [],
  );
  if (named.length === 0) return [];
  const archived = await db.memory.findMany({
    where: {
      ...memoriesForAgent(actor, storesIn(folder), folder.scope),
      status: "archived",
      version: { fileName: named.length > 1_000 ? { not: null } : { in: named.map((one) => one.fileName) } },
    },
    select: { id: true, updatedAt: true, version: { select: { fileName: true } } },
  });
  const all = [
    ...named,
    ...archived.map((one) => ({
      memoryId: one.id,
      fileName: one.version.fileName ?? "",
      until: one.updatedAt,
    })),
  ];
  const clashing = [...grouped(all, (one) => one.fileName).values()].filter((same) => same.length > 1).flat();
  if (clashing.length === 0) return [];

  const rows = await db.$queryRaw<{ id: string; since: Date }[]>`
    SELECT wanted.id, min(CASE WHEN v."agentId" = ${actor.id} THEN v."createdAt" ELSE coalesce(p."decidedAt", v."createdAt") END) AS since
    FROM unnest(${clashing.map((one) => one.memoryId)}::text[], ${clashing.map((one) => one.fileName)}::text[]) AS wanted(id, name)
      JOIN memory m ON m.id = wanted.id
      JOIN memory_version v ON v."memoryId" = wanted.id AND v."fileName" = wanted.name
      LEFT JOIN proposal p ON p."versionId" = v.id
    WHERE v."agentId" = ${actor.id} OR v.id = m."versionId" OR p.id IS NULL OR p.status = 'approved'
    GROUP BY wanted.id`;
  const since = new Map(rows.map((row) => [row.id, row.since]));
  return clashing.map((claim) => ({ ...claim, since: since.get(claim.memoryId) ?? new Date(0) }));
}
