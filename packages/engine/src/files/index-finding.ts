import { grouped } from "@memwarden/formats/grouped";
import { scopeOf, servedIn } from "../access/scope";
import { agentActor } from "../agents/agent-actor";
import type { AgentContext, AnyContext } from "../context";
import { EngineError } from "../errors";
import { type Grounds, groundsOf } from "../findings/finding";
import { saveFindings } from "../findings/save-findings";
import { loadMemoriesInOrder } from "../memories/load-in-order";
import { withStatus } from "../memories/record";
import { type FolderInput, openFolder } from "./folder";
import { indexLimits } from "./index-limits";
import { type Index, loadIndex } from "./load-index";

type FullIndex = Extract<Grounds, { type: "index_full" }>;

const type = "index_full";

/** Opens one finding for the store that does most to fill an index that had to be split. */
export async function noteFullIndex(
  context: AgentContext,
  { store, project, subject }: FolderInput,
  { files, pages, limits }: Index,
): Promise<void> {
  if (pages.length === 1) return;
  const { db, actor } = context;
  const [fullest = []] = [...grouped(files, (file) => file.storeId).values()].sort(
    (first, second) => second.length - first.length,
  );
  const weakest = fullest.at(-1);
  if (!weakest) return;
  const earlier = await db.finding.findMany({
    where: { teamId: actor.teamId, type, memory: { storeId: weakest.storeId } },
    select: { status: true },
  });
  if (earlier.some(({ status }) => status !== "resolved")) return;

  const folder = { store, project, subject };
  const grounds = { type, ...limits, memories: fullest.length, agentId: actor.id, folder } as const;
  const memories = await loadMemoriesInOrder(db, [weakest.memoryId]);
  await saveFindings(
    context,
    memories.map((memory) => ({ memory, grounds, matter: [memory.storeId], evidence: [earlier.length] })),
  );
}

/** Closes the findings whose index fits again, dismissed ones too, so that the next time opens another. */
export async function recheckIndexes(context: AnyContext): Promise<number> {
  const { db, actor } = context;
  const findings = await db.finding.findMany({
    where: { teamId: actor.teamId, type, status: { not: "resolved" } },
    include: { memory: { select: { storeId: true } } },
  });
  let closed = 0;
  for (const finding of findings) {
    const grounds = groundsOf(finding);
    if (grounds.type !== type || !finding.memory) continue;
    const figures = await overflowOf(context, grounds, finding.memory.storeId);
    const { type: _, ...detail } = { ...grounds, ...figures };
    const data = figures ? { detail } : { status: "resolved" as const, closedAt: context.now() };
    await db.finding.update({ where: { id: finding.id }, data });
    if (!figures) closed++;
  }
  return closed;
}

async function overflowOf(
  context: AnyContext,
  { agentId, folder: input }: FullIndex,
  storeId: string,
): Promise<Pick<FullIndex, "memories" | "lines" | "bytes"> | undefined> {
  const { db } = context;
  const limits = await indexLimits(context);
  // A large store is told by a count, without loading it.
  const where = {
    storeId,
    heldById: null,
    ...withStatus("active", context.now()),
    ...servedIn(scopeOf(input)),
  };
  const served = await db.memory.count({ where });
  if (served > limits.lines) return { ...limits, memories: served };

  const agent = await db.agent.findFirst({ where: { id: agentId, teamId: context.actor.teamId } });
  if (!agent) return undefined;
  const asAgent = { ...context, actor: agentActor(agent) };
  const folder = await openFolder(asAgent, input).catch((error: unknown) => {
    // The store has been closed to the agent since.
    if (!(error instanceof EngineError)) throw error;
  });
  const index = folder && (await loadIndex(asAgent, folder));
  if (!index || index.pages.length === 1) return undefined;
  return { ...limits, memories: index.files.filter((file) => file.storeId === storeId).length };
}
