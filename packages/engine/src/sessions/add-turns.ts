import type { Session, Turn } from "@memwarden/db";
import { LIMITS } from "@memwarden/formats/limits";
import { estimateTokens } from "@memwarden/language/text/tokens";
import { z } from "zod";
import { requireAgent } from "../access/permissions";
import { type AgentContext, type Context, transact } from "../context";
import { flush } from "../distill/flush";
import { REWRITE_DELAY_MS, SUMMARY_TOKENS } from "../distill/rewrite-summaries";
import { reportsCompletedStep } from "../distill/wording/progress";
import { asksToRemember } from "../distill/wording/remember-request";
import { summarise } from "../distill/wording/summary";
import { id, label, scopeFields, time, timeZone } from "../fields";
import { noteModel } from "../findings/model-changed";
import { lockMemory } from "../memories/ledger";
import { withoutPromptBlocks } from "../prompt/read-back";
import { scrub } from "../scrub";
import { openSession } from "./open-session";
import { storeTurns } from "./store-turns";
import { takeOverEarlierWork } from "./take-over";

const DEFAULT_WINDOW = 128_000;
const DEFAULT_FLUSH_SHARE = 0.4;

export const turnInput = z.object({
  role: z.enum(["user", "assistant", "tool"]),
  text: z
    .string()
    .max(
      LIMITS.turnCharacters,
      `A turn holds at most ${LIMITS.turnCharacters} characters. Shorten or split it`,
    ),
  speaker: label.optional(),
  at: time.optional(),
  ref: id.optional().describe("Your own id for the turn. Sent again with the same text, it is stored once"),
});

export const addTurnsInput = z.object({
  id: id.describe("Any id that the agent picks"),
  turns: z.array(turnInput).max(LIMITS.turnsAtOnce, `Send at most ${LIMITS.turnsAtOnce} turns at a time`),
  ...scopeFields,
  model: label.optional(),
  timeZone: timeZone.optional().describe("For dates such as `last week` in the turns; UTC by default"),
  contextWindow: z
    .int()
    .min(100)
    .max(100_000_000)
    .optional()
    .describe(`The model's window in tokens; ${DEFAULT_WINDOW} by default`),
});
type Input = z.infer<typeof addTurnsInput>;

/** Stores turns, keeps the running summary, and flushes when it is time. */
export async function addTurns(context: Context, input: Input): Promise<{ stored: number }> {
  requireAgent(context);
  // The memory lock comes before the session's, so the need for it must be known beforehand.
  const cause = await flushCause(context, input);
  const inTransaction: typeof lockMemory = cause ? lockMemory : transact;
  return inTransaction(context, async (context) => {
    const opened = await openSession(context, input.id, input);
    const turns = await storeTurns(context, opened, input.turns);
    if (turns.length === 0) return { stored: 0 };
    const opening = turns.find((turn) => turn.role === "user");
    const resumed = opening ? await takeOverEarlierWork(context, opened, opening.text) : opened;
    const session = await noteUpload(context, resumed, turns, input);
    if (cause) await flush({ ...context, trigger: `flush:${cause}` }, session);
    return { stored: turns.length };
  });
}

async function flushCause(
  context: AgentContext,
  input: Input,
): Promise<"remember" | "step" | "window" | undefined> {
  const turns = input.turns.map((turn) => ({ ...turn, text: withoutPromptBlocks(turn.text) }));
  if (turns.some((turn) => turn.role === "user" && asksToRemember(turn.text))) return "remember";
  if (turns.some(reportsCompletedStep)) return "step";

  const session = await context.db.session.findUnique({
    where: { agentId_name: { agentId: context.actor.id, name: input.id } },
    select: { unflushedTokens: true, contextWindow: true },
  });
  const window = input.contextWindow ?? session?.contextWindow ?? DEFAULT_WINDOW;
  const unflushed = (session?.unflushedTokens ?? 0) + tokensOf(turns);
  return unflushed > window * (context.flushShare ?? DEFAULT_FLUSH_SHARE) ? "window" : undefined;
}

async function noteUpload(
  context: AgentContext,
  session: Session,
  turns: Turn[],
  input: Input,
): Promise<Session> {
  const { db, actor } = context;
  const now = context.now();
  const updated = await db.session.update({
    where: { id: session.id },
    data: {
      summary: summarise(session.summary ?? "", turns, SUMMARY_TOKENS) || null,
      unflushedTokens: session.unflushedTokens + tokensOf(turns),
      model: scrub(input.model) ?? undefined,
      contextWindow: input.contextWindow,
      timeZone: input.timeZone,
      ...(context.model &&
        !session.rewriteDueAt && { rewriteDueAt: new Date(now.getTime() + REWRITE_DELAY_MS) }),
    },
  });
  if (input.model && updated.model !== session.model) await noteModel(context, input.model);
  if (actor.keyId) await db.agentKey.updateMany({ where: { id: actor.keyId }, data: { lastUploadAt: now } });
  return updated;
}

function tokensOf(turns: { text: string }[]): number {
  return turns.reduce((sum, turn) => sum + estimateTokens(turn.text), 0);
}
