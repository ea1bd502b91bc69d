import type { Changeset } from "@memwarden/db";
import { z } from "zod";
import { PRIVATE_STORE } from "../access/reachable-stores";
import { notePrivateReading } from "../audit/note-private-reading";
import type { PersonContext } from "../context";
import { found } from "../errors";
import { memoryRecord, privateMemory } from "../memories/record";
import { CHANGE_TYPES, PROPOSAL_STATUSES } from "../vocabulary";
import type { Problem, Progress } from "./dreaming";
import { DREAM } from "./run-dream";

const changeSchema = z.object({
  id: z.string(),
  type: z.enum(CHANGE_TYPES),
  outcome: z.enum(["stored", "pending"]).describe("`pending`: it was put to a person"),
  memoryId: z.string(),
  text: z.string(),
  before: z.array(z.string()).describe("The texts that it takes the place of"),
  turnIds: z.array(z.string()).describe("The turns that it rests on"),
  kind: z.string(),
  evidence: z.string(),
  store: z.string(),
  storeId: z.string(),
  project: z.string().nullable(),
  subject: z.string().nullable(),
  proposal: z.object({ id: z.string(), status: z.enum(PROPOSAL_STATUSES) }).nullable(),
});
export type ChangeView = z.infer<typeof changeSchema>;

export const dreamSchema = z.object({
  id: z.string(),
  changes: z.array(changeSchema),
  sessions: z.number().describe("How many it read"),
  tokens: z.number(),
  problems: z
    .array(
      z.object({
        code: z.enum(["out_of_time", "out_of_tokens", "model_failed", "interrupted"]),
        message: z.string(),
      }),
    )
    .describe("What went wrong or ran out. The next dream takes up what was left"),
  startedBy: z.string().nullable().describe("Null for a nightly one"),
  running: z.boolean(),
  createdAt: z.date(),
  endedAt: z.date().nullable(),
  undoneAt: z.date().nullable(),
});
export type DreamView = Omit<z.infer<typeof dreamSchema>, "changes"> & Pick<Progress, "stages">;

const SERVER_DIED: Problem = {
  code: "interrupted",
  message: "Its server stopped. The next dream takes up the rest.",
};

export function isRunning({ endedAt, leasedUntil }: Changeset, now: Date): boolean {
  return !endedAt && leasedUntil !== null && leasedUntil > now;
}

export function dreamView(dream: Changeset, now: Date): DreamView {
  const { id, startedBy, createdAt, endedAt, undoneAt } = dream;
  const { sessions, tokens, problems, stages } = dream.detail as Progress;
  const running = isRunning(dream, now);
  const all = endedAt || running ? problems : [...problems, SERVER_DIED];
  return { id, sessions, tokens, problems: all, stages, startedBy, running, createdAt, endedAt, undoneAt };
}

export async function findDream({ db, actor }: PersonContext, id: string): Promise<Changeset> {
  return found(await db.changeset.findFirst({ where: { id, teamId: actor.teamId, type: DREAM } }), "dream");
}

export async function loadChangeViews(
  context: PersonContext,
  { where, ...window }: { where: { changesetId: string; type?: string }; skip?: number; take?: number },
): Promise<ChangeView[]> {
  const { db } = context;
  const changes = await db.change.findMany({
    where,
    include: { memory: { include: memoryRecord } },
    orderBy: { id: "asc" },
    ...window,
  });
  await notePrivateReading(
    context,
    changes.map(({ memory }) => privateMemory(memory)),
  );
  const rows = await db.memoryVersion.findMany({
    where: { id: { in: changes.flatMap((change) => [change.versionId, ...change.replaces]) } },
    select: { id: true, text: true, evidence: true, proposal: { select: { id: true, status: true } } },
  });
  const versions = new Map(rows.map((version) => [version.id, version]));
  return changes.map(({ memory, ...change }) => {
    const version = versions.get(change.versionId);
    return changeSchema.parse({
      ...memory,
      ...version,
      ...change,
      store: memory.store.name ?? PRIVATE_STORE,
      before: change.replaces.flatMap((id) => versions.get(id)?.text ?? []),
      proposal: change.findingId ? null : version?.proposal,
    });
  });
}
