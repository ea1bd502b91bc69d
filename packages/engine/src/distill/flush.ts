import { clipToTokens } from "@memwarden/language/text/tokens";
import { z } from "zod";
import { PRIVATE_STORE, reachableStores, TEAM_STORE } from "../access/reachable-stores";
import { recordEvent } from "../audit/record-event";
import type { AgentContext } from "../context";
import { logProgress } from "../log/log-progress";
import { writeMemories } from "../memories/write-memories";
import type { OpenSession } from "../sessions/open-session";
import { type SessionState, sessionState, stateOf } from "../sessions/state";
import { WRITE_OUTCOMES } from "../vocabulary";
import { currentState, hasProgress } from "./current-state";
import { candidatesIn, type MemoryCandidate } from "./wording/candidates";

/** A bare "remember this" points at what was said just before. */
const EARLIER_TURNS = 4;
const CANDIDATE_TOKENS = 1_000;
/** What nobody asked for must not flood a lead's queue. */
const MAX_UNASKED = 20;
const MAX_NEXT_ACTIONS = 50;

export const flushResult = z.object({
  state: sessionState,
  summary: z.string().nullable(),
  candidates: z.array(
    z.object({
      text: z.string(),
      kind: z.string(),
      outcome: z.enum(WRITE_OUTCOMES),
      id: z.string().optional(),
    }),
  ),
});
export type FlushResult = z.infer<typeof flushResult>;

/**
 * Distils the unflushed turns into state, memory candidates and the daily log. The caller holds the
 * memory lock. With `keepsState`, the agent has just said where it stands, and older turns do not correct it.
 */
export async function flush(
  context: AgentContext,
  session: OpenSession,
  { keepsState = false } = {},
): Promise<FlushResult> {
  const { db } = context;
  const { turns, ...folded } = await currentState(context, session);
  const earlier = await db.turn.findMany({
    where: {
      sessionId: session.id,
      position: { lt: session.flushedTurns, gte: session.flushedTurns - EARLIER_TURNS },
    },
    orderBy: { position: "asc" },
  });
  const { memories, todos } = candidatesIn(turns, earlier);
  const state = keepsState ? stateOf(session) : withTodos(folded.state, todos);

  await db.session.updateMany({
    where: { id: session.id },
    data: {
      ...(hasProgress(state) && { state }),
      flushedTurns: session.turnCount,
      unflushedTokens: 0,
      ...(session.rewriteDueAt && session.rewriteFailures === 0 && { rewriteDueAt: context.now() }),
    },
  });
  if (turns.length > 0) {
    const target = { type: "session", id: session.id } as const;
    await recordEvent(context, {
      action: "session.flushed",
      target,
      sessionId: session.id,
      detail: { turns: turns.length },
    });
  }
  const candidates = await propose(context, session, memories);
  await logProgress(context, session, state);
  return { state, summary: session.summary, candidates };
}

function withTodos(state: SessionState, todos: string[]): SessionState {
  if (todos.length === 0) return state;
  return {
    ...state,
    next_actions: [...new Set([...(state.next_actions ?? []), ...todos])].slice(-MAX_NEXT_ACTIONS),
  };
}

async function propose(
  context: AgentContext,
  session: OpenSession,
  found: MemoryCandidate[],
): Promise<FlushResult["candidates"]> {
  const unasked = found.filter((candidate) => !candidate.asked).slice(-MAX_UNASKED);
  const candidates = found.filter((candidate) => candidate.asked || unasked.includes(candidate));
  if (candidates.length === 0) return [];

  const stores = await reachableStores(context);
  const mayPropose = stores.some((store) => store.name === TEAM_STORE && store.access !== "read");
  const writes = candidates.map(({ text, kind, evidence, why }) => ({
    text: clipToTokens(text, CANDIDATE_TOKENS),
    kind,
    evidence,
    why: why && clipToTokens(why, CANDIDATE_TOKENS / 4),
    store: mayPropose ? undefined : PRIVATE_STORE,
    sessionId: session.name,
    model: session.model ?? undefined,
  }));
  const { items } = await writeMemories(context, { items: writes });
  return items.map(({ outcome, id }, index) => ({
    text: writes[index]?.text ?? "",
    kind: writes[index]?.kind ?? "",
    outcome,
    id,
  }));
}
