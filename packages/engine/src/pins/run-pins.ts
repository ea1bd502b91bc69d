import type { Pin } from "@memwarden/db";
import { resemblance } from "@memwarden/language/text/resemblance";
import { agentActor } from "../agents/agent-actor";
import type { AnyContext } from "../context";
import { evidenceOf, saveFindings } from "../findings/save-findings";
import { loadMemoriesInOrder } from "../memories/load-in-order";
import { meaningOfQuery } from "../recall/question";
import { rehearse } from "../recall/rehearse";
import { recallInput } from "../recall/request";
import { breathe } from "../upkeep/in-batches";

/** Answers with how many of the team's pins are broken. */
export async function runPins(context: AnyContext): Promise<number> {
  let broken = 0;
  for (const pin of await context.db.pin.findMany({ where: { teamId: context.actor.teamId } })) {
    if (!(await holds(context, pin))) broken++;
    await breathe(context);
  }
  return broken;
}

/** Asks the query again. It opens a finding for each memory that breaks the pin, and closes those that no longer do. */
export async function holds(context: AnyContext, pin: Pin): Promise<boolean> {
  const { db, now } = context;
  const { id: pinId, agentId, query } = pin;
  const actor = agentActor(await db.agent.findUniqueOrThrow({ where: { id: agentId } }));
  const input = recallInput.parse({
    query,
    project: pin.project ?? undefined,
    subject: pin.subject ?? undefined,
  });
  const served = await rehearse({ ...context, actor }, input, await meaningOfQuery(context, query));

  const barred = await loadMemoriesInOrder(db, pin.mustNotServe);
  // A wrong belief that is back under a new id breaks the pin just the same.
  const intruders = served.filter(
    ({ id, text }) =>
      !pin.mustServe.includes(id) &&
      barred.some((one) => one.id === id || resemblance(text, one.version.text) === "sure"),
  );
  const missing = pin.mustServe.filter((id) => !served.some((item) => item.id === id));
  const culprits = await loadMemoriesInOrder(db, [...intruders.map((item) => item.id), ...missing]);
  const findings = culprits.map((memory) => ({
    memory,
    grounds: { type: "pin_broken", pinId, query, agentId, isServed: !missing.includes(memory.id) } as const,
    matter: [pinId],
  }));

  await closePinFindings(context, pinId, findings.map(evidenceOf));
  await saveFindings(context, findings);
  await db.pin.updateMany({
    where: { id: pinId },
    data: { lastRunAt: now(), brokenBy: culprits.map((memory) => memory.id) },
  });
  return culprits.length === 0;
}

/** A dismissed one forgets its evidence too, so that the next break is news again. */
export async function closePinFindings(
  { db, actor, now }: AnyContext,
  pinId: string,
  except: string[] = [],
): Promise<void> {
  await db.finding.updateMany({
    where: {
      teamId: actor.teamId,
      type: "pin_broken",
      detail: { path: ["pinId"], equals: pinId },
      evidence: { notIn: except, not: null },
    },
    data: { status: "resolved", closedAt: now(), evidence: null },
  });
}
