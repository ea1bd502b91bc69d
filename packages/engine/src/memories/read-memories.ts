import type { Prisma } from "@memwarden/db";
import { requirePerson } from "../access/permissions";
import { reachableStores } from "../access/reachable-stores";
import { type Scope, scopeOf } from "../access/scope";
import { memoriesForAgent, visibleMemories } from "../access/visibility";
import { notePrivateReading } from "../audit/note-private-reading";
import type { Context } from "../context";
import { found } from "../errors";
import { recordTrace } from "../traces/record-trace";
import { servedMemory } from "../traces/traced";
import { type MemoryRecord, memoryRecord, privateMemory } from "./record";

/** What the caller may read by list or by id. A person needs to name no scope. */
export async function readableMemories(
  context: Context,
  named: Partial<Scope>,
): Promise<Prisma.MemoryWhereInput> {
  const { actor } = context;
  if (actor.type === "agent") return memoriesForAgent(actor, await reachableStores(context), scopeOf(named));
  requirePerson(context, "read");
  return visibleMemories(actor);
}

export async function findReadableMemory(
  context: Context,
  { id, ...named }: Partial<Scope> & { id: string },
): Promise<MemoryRecord> {
  const where = { ...(await readableMemories(context, named)), id };
  return found(await context.db.memory.findFirst({ where, include: memoryRecord }), "memory");
}

/** An agent's read is traced, and a lead's reading of another's private memory is logged. */
export async function accountForReading(
  context: Context,
  memories: MemoryRecord[],
  { door, named }: { door: "list" | "get" | "check"; named: Partial<Scope> },
): Promise<void> {
  const { actor } = context;
  if (actor.type === "person") return notePrivateReading({ ...context, actor }, memories.map(privateMemory));
  const served = memories.map((memory) => servedMemory(memory, context.now()));
  await recordTrace({ ...context, actor }, { door, scope: scopeOf(named), served });
}
