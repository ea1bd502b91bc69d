import type { Pin } from "@memwarden/db";
import { z } from "zod";
import { requirePerson } from "../access/permissions";
import { agentEvent, findVisibleAgent } from "../agents/agent-actor";
import { notePrivateReading } from "../audit/note-private-reading";
import { recordEvent } from "../audit/record-event";
import { type Context, transact } from "../context";
import { found } from "../errors";
import { type ById, id, scopeFields } from "../fields";
import { newId } from "../ids";
import { loadMemoriesInOrder } from "../memories/load-in-order";
import { type MemoryView, memoryView } from "../memories/memory-view";
import { findVisibleMemory, privateMemory } from "../memories/record";
import { recallInput } from "../recall/request";
import { scrub } from "../scrub";
import { closePinFindings, holds, runPins } from "./run-pins";

const memoryIds = z.array(id).max(20).default([]);

export const pinInput = z
  .object({
    agentId: id,
    query: recallInput.shape.query,
    ...scopeFields,
    mustServe: memoryIds,
    mustNotServe: memoryIds,
  })
  .refine(
    (pin) => pin.mustServe.length + pin.mustNotServe.length > 0,
    "Choose a memory that it must serve, or one that it must not",
  )
  .refine(
    (pin) => !pin.mustServe.some((one) => pin.mustNotServe.includes(one)),
    "A memory cannot be on both lists. Take it off one",
  );

export type PinView = Omit<Pin, "mustServe" | "mustNotServe"> &
  Record<"mustServe" | "mustNotServe", MemoryView[]>;

/** Pins a query, and runs it once. */
export async function pinQuery(
  context: Context,
  input: z.infer<typeof pinInput>,
): Promise<{ id: string; holds: boolean }> {
  requirePerson(context, "contain");
  const pin = await transact(context, async (context) => {
    const { db, actor, now } = context;
    const agent = await findVisibleAgent(context, input.agentId);
    for (const memoryId of [...input.mustServe, ...input.mustNotServe])
      await findVisibleMemory(context, memoryId);
    await recordEvent(context, agentEvent("pin.set", agent));
    const stamps = {
      id: newId("pin"),
      teamId: actor.teamId,
      brokenBy: [],
      lastRunAt: now(),
      createdAt: now(),
    };
    return db.pin.create({ data: { ...input, ...stamps, query: scrub(input.query) } });
  });
  return { id: pin.id, holds: await holds(context, pin) };
}

export async function removePin(context: Context, { id }: ById): Promise<void> {
  requirePerson(context, "contain");
  await transact(context, async (context) => {
    const where = { id, teamId: context.actor.teamId };
    const { agent } = found(await context.db.pin.findFirst({ where, include: { agent: true } }), "pin");
    await context.db.pin.deleteMany({ where });
    await closePinFindings(context, id);
    await recordEvent(context, agentEvent("pin.removed", agent));
  });
}

export async function rerunPins(context: Context): Promise<{ broken: number }> {
  requirePerson(context, "contain");
  return { broken: await runPins(context) };
}

/** The broken ones first. */
export async function listPins(context: Context): Promise<PinView[]> {
  requirePerson(context, "investigate");
  const { db, actor } = context;
  const pins = await db.pin.findMany({ where: { teamId: actor.teamId }, orderBy: { id: "desc" } });
  const memories = await loadMemoriesInOrder(db, [
    ...new Set(pins.flatMap((pin) => [...pin.mustServe, ...pin.mustNotServe])),
  ]);
  await notePrivateReading(context, memories.map(privateMemory));
  const viewsOf = (ids: string[]): MemoryView[] =>
    memories.filter(({ id }) => ids.includes(id)).map((one) => memoryView(one, context.now()));
  return pins
    .map((pin) => ({ ...pin, mustServe: viewsOf(pin.mustServe), mustNotServe: viewsOf(pin.mustNotServe) }))
    .sort((first, second) => second.brokenBy.length - first.brokenBy.length);
}
