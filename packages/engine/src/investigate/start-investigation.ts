import { z } from "zod";
import { requirePerson } from "../access/permissions";
import type { Context, PersonContext } from "../context";
import { EngineError, found } from "../errors";
import { id } from "../fields";
import { newId } from "../ids";
import { findVisibleMemory } from "../memories/record";
import { scrub } from "../scrub";
import { findVisibleSession } from "../sessions/session-view";
import { loadTraceViews, type TraceSummary } from "../traces/trace-view";
import { findCauses, sessionOfAnswer } from "./find-causes";

const MAX_ANSWER = 20_000;
/** With no answer pasted, this many of the assistant's turns stand for it. */
const ANSWER_TURNS = 3;

export const startInvestigationInput = z.object({
  answer: z
    .string()
    .trim()
    .max(MAX_ANSWER, `Paste at most ${MAX_ANSWER} characters: the part that is wrong`)
    .optional(),
  sessionId: id.optional(),
  traceId: id.optional(),
  memoryId: id.optional(),
});

/** Saves an investigation, with the likeliest cause already chosen. */
export async function startInvestigation(
  context: Context,
  input: z.infer<typeof startInvestigationInput>,
): Promise<{ id: string }> {
  requirePerson(context, "investigate");
  requirePerson(context, "write");
  const { db, actor } = context;
  const trace = input.traceId
    ? found((await loadTraceViews(context, { id: input.traceId }))[0], "trace")
    : undefined;
  const memory = input.memoryId ? await findVisibleMemory(context, input.memoryId) : undefined;
  const named = input.sessionId ? (await findVisibleSession(context, input.sessionId)).id : trace?.sessionId;
  if (!(input.answer || named || trace || memory))
    throw new EngineError(
      "BAD_REQUEST",
      "Paste the wrong answer, or start from a session, a trace or a memory.",
    );

  const answer = scrub(
    input.answer || (named && (await answerIn(context, named, trace))) || trace?.query || "",
  );
  const lead = {
    answer,
    createdAt: context.now(),
    traceId: trace?.id ?? null,
    sessionId: named ?? (input.answer ? await sessionOfAnswer(context, answer) : null),
  };
  const memoryId = memory?.id ?? (await findCauses(context, lead))[0]?.memory.id;
  const id = newId("inq");
  await db.investigation.create({
    data: { ...lead, id, teamId: actor.teamId, memoryId, startedBy: actor.name },
  });
  return { id };
}

/** What the assistant said next after a read, or else last in the session. */
async function answerIn(
  { db }: PersonContext,
  sessionId: string,
  trace: TraceSummary | undefined,
): Promise<string> {
  const turns = await db.turn.findMany({
    where: { sessionId, role: "assistant", at: { gte: trace?.createdAt } },
    orderBy: { position: trace ? "asc" : "desc" },
    take: trace ? 1 : ANSWER_TURNS,
  });
  return turns
    .toReversed()
    .map((turn) => turn.text)
    .join("\n\n")
    .slice(0, MAX_ANSWER)
    .toWellFormed();
}
