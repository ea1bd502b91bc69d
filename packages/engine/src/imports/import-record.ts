import type { Changeset, MemoryVersion, Prisma } from "@memwarden/db";
import { z } from "zod";
import type { Actor, Context } from "../context";
import { found } from "../errors";
import { IMPORT_STATUSES, WRITE_OUTCOMES } from "../vocabulary";
import type { Place } from "./input";

/** The type of its changeset, and the trigger of its writes. */
export const IMPORT = "import";
/** With no batch for this long, its sender is taken to have gone. */
export const LEASE_MS = 120_000;

export interface ImportDetail {
  format: string;
  source: string;
  place: Place;
  actorId: string;
  ownerId: string;
  total: number;
  done: number;
  skipped: number;
}
export type ImportRecord = Omit<Changeset, "detail"> & { detail: ImportDetail };

export const importSchema = z.object({
  id: z.string(),
  format: z.string(),
  source: z.string(),
  status: z.enum(IMPORT_STATUSES),
  total: z.number().describe("Its records: items, parts of sessions, and documents"),
  done: z.number(),
  skipped: z.number().describe("What its files held that is no memory"),
  counts: z
    .record(z.enum(WRITE_OUTCOMES), z.number())
    .describe("What became of the records when they came in"),
  repeated: z.number().describe("Those of the duplicates that an earlier import brought in"),
  waiting: z.number().describe("Its memories that wait for review now"),
  startedBy: z.string(),
  createdAt: z.date(),
  endedAt: z.date().nullable(),
  undoneAt: z.date().nullable(),
});
export type ImportView = z.infer<typeof importSchema>;

export function isImported({
  changesetId,
  trigger,
}: Pick<MemoryVersion, "changesetId" | "trigger">): boolean {
  return changesetId !== null && trigger === IMPORT;
}

export function inImport(context: Context, changesetId: string): Context {
  return { ...context, changesetId, trigger: IMPORT };
}

/** A lead sees all, another person their own and their agents', and an agent its own. */
export function visibleImports(actor: Actor): Prisma.ChangesetWhereInput {
  const own = { path: [actor.type === "agent" ? "actorId" : "ownerId"], equals: actor.id };
  const seesAll = actor.type === "person" && actor.role === "lead";
  return { teamId: actor.teamId, type: IMPORT, ...(!seesAll && { detail: own }) };
}

export function importRecord(changeset: Changeset): ImportRecord {
  return { ...changeset, detail: changeset.detail as unknown as ImportDetail };
}

export async function findImport({ db, actor }: Context, id: string): Promise<ImportRecord> {
  return importRecord(
    found(await db.changeset.findFirst({ where: { ...visibleImports(actor), id } }), "import"),
  );
}

export function importStatus(
  { detail, leasedUntil, endedAt, undoneAt }: ImportRecord,
  now: Date,
): ImportView["status"] {
  if (undoneAt) return "undone";
  if (detail.done >= detail.total) return "done";
  return !endedAt && leasedUntil !== null && leasedUntil > now ? "running" : "interrupted";
}

export async function importView({ db, now }: Context, record: ImportRecord): Promise<ImportView> {
  const { id, detail } = record;
  const groups = await db.importEntry.groupBy({ by: "outcome", where: { changesetId: id }, _count: true });
  const countOf = (outcome: string): number => groups.find((one) => one.outcome === outcome)?._count ?? 0;
  const repeated = detail.done - groups.reduce((sum, group) => sum + group._count, 0);
  const counts = WRITE_OUTCOMES.map((one) => [one, countOf(one) + (one === "duplicate" ? repeated : 0)]);
  return importSchema.parse({
    ...detail,
    ...record,
    status: importStatus(record, now()),
    counts: Object.fromEntries(counts),
    repeated,
    waiting: await db.proposal.count({ where: { status: "pending", version: { changesetId: id } } }),
  });
}
