import type { Session, Turn } from "@memwarden/db";
import { clipToTokens, estimateTokens } from "@memwarden/language/text/tokens";
import { type LanguageModel, type System, transact } from "../context";
import { scrub } from "../scrub";
import { maskAnswer } from "../sensitive/mask-input";
import { asJob } from "../upkeep/as-job";
import { breathe } from "../upkeep/in-batches";
import { askForSummary } from "./ask-for-summary";
import { summarise } from "./wording/summary";

export const SUMMARY_TOKENS = 500;
/** Turns come in bursts, and one call covers a burst. */
export const REWRITE_DELAY_MS = 15_000;

/** A claimed session comes due again after this, in case its server dies. Longer than a model may take. */
const LEASE_MS = 5 * 60_000;
const RETRY_MS = { first: 5_000, longest: 3_600_000 };
const CALL = { turns: 300, tokens: 12_000, tokensOfTurn: 1_500 };

/** Has the language model rewrite every summary that is due. Until it succeeds, the extractive one stands. */
export async function rewriteDueSummaries(system: System): Promise<void> {
  const { model } = system;
  if (!model) return;
  for (; ; await breathe(system)) {
    const session = await claimDue(system);
    if (!session) return;
    try {
      await asJob(system, { job: "summary", teamId: session.teamId }, () => rewrite(system, model, session));
    } catch (error) {
      await noteFailure(system, session, error);
    }
  }
}

async function claimDue({ db, now }: System): Promise<Session | undefined> {
  const [session] = await db.$queryRaw<Session[]>`
    UPDATE session SET "rewriteDueAt" = ${new Date(now().getTime() + LEASE_MS)} WHERE id = (
      SELECT id FROM session WHERE "rewriteDueAt" <= ${now()} ORDER BY "rewriteDueAt" LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED)
    RETURNING *`;
  return session;
}

async function rewrite(
  system: System,
  model: LanguageModel,
  { id, teamId, rewrittenSummary, rewrittenTurns }: Session,
): Promise<void> {
  const turnsFrom = ({ db }: System, position: number, take?: number): Promise<Turn[]> =>
    db.turn.findMany({
      where: { sessionId: id, position: { gte: position } },
      orderBy: { position: "asc" },
      take,
    });
  const turns = oneCallOf(await turnsFrom(system, rewrittenTurns, CALL.turns));
  const previous = rewrittenSummary ?? "";
  const answer =
    turns.length > 0 ? await askForSummary(model, { previous, turns, maxTokens: SUMMARY_TOKENS }) : previous;
  const written = clipToTokens(await maskAnswer(system, teamId, scrub(answer)), SUMMARY_TOKENS);
  const through = (turns.at(-1)?.position ?? rewrittenTurns - 1) + 1;

  await transact(system, async (system) => {
    // Nothing matches if the agent gave its own summary meanwhile. Otherwise this locks out uploads.
    const done = {
      rewrittenSummary: written,
      rewrittenTurns: through,
      rewriteFailures: 0,
      rewriteError: null,
    };
    const { count } = await system.db.session.updateMany({
      where: { id, rewrittenTurns, rewriteDueAt: { not: null } },
      data: done,
    });
    if (count === 0) return;
    const later = await turnsFrom(system, through);
    const summary = later.length > 0 ? summarise(written, later, SUMMARY_TOKENS) : written;
    await system.db.session.updateMany({
      where: { id },
      data: { summary: summary || undefined, rewriteDueAt: later.length > 0 ? system.now() : null },
    });
  });
}

function oneCallOf(turns: Turn[]): Turn[] {
  let tokens = 0;
  return turns
    .map((turn) => ({ ...turn, text: clipToTokens(turn.text, CALL.tokensOfTurn) }))
    .filter((turn) => {
      tokens += estimateTokens(turn.text);
      return tokens <= CALL.tokens;
    });
}

async function noteFailure(
  system: System,
  { id, teamId, rewriteFailures }: Session,
  error: unknown,
): Promise<void> {
  const { db, now } = system;
  const waitMs = Math.min(RETRY_MS.longest, RETRY_MS.first * 2 ** rewriteFailures);
  const message = (error instanceof Error ? error.message : String(error))
    .replaceAll("\0", "")
    .toWellFormed();
  await db.session.updateMany({
    where: { id, rewriteDueAt: { not: null } },
    data: {
      rewriteDueAt: new Date(now().getTime() + waitMs),
      rewriteFailures: rewriteFailures + 1,
      rewriteError: clipToTokens(await maskAnswer(system, teamId, scrub(message)), 100),
    },
  });
}
