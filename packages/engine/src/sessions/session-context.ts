import { clipToTokens, estimateTokens } from "@memwarden/language/text/tokens";
import { z } from "zod";
import { requireAgent } from "../access/permissions";
import type { Context } from "../context";
import { id, scopeFields } from "../fields";
import { inert } from "../prompt/block";
import { BudgetedBlock, costOf } from "../prompt/budget";
import { turnLine } from "../prompt/lines";
import { tokenBudget } from "../recall/request";
import { recordTrace } from "../traces/record-trace";
import { servedItem } from "../traces/traced";
import { findOwnSession, scopeWithin } from "./open-session";
import { sessionState, stateOf } from "./state";
import { stateLines } from "./state-lines";

const MAX_TURNS = 200;
/** The most that the summary and the state may each take, so that the latest turns always have room. */
const SHARES = { summary: 0.35, state: 0.3 };
const TURNS_HEADING = "## Latest turns";

export const sessionContextInput = z.object({
  id,
  ...scopeFields,
  maxTokens: z.coerce.number().pipe(tokenBudget).default(2_000),
});

export const sessionContextResult = z.object({
  summary: z.string(),
  summaryError: z
    .string()
    .nullable()
    .describe("Why the language model has not brought the summary up to date"),
  state: sessionState,
  turns: z.array(
    z.object({
      id: z.string(),
      role: z.string(),
      text: z.string(),
      speaker: z.string().nullable(),
      ref: z.string().nullable(),
      at: z.date(),
    }),
  ),
  text: z.string().describe("All three, ready for a prompt and within `maxTokens`"),
  traceId: z.string(),
});

/** What an agent needs in order to go on after its context was cut. */
export async function sessionContext(
  context: Context,
  input: z.infer<typeof sessionContextInput>,
): Promise<z.infer<typeof sessionContextResult>> {
  requireAgent(context);
  const session = await findOwnSession(context, input.id);
  const scope = scopeWithin(session, input);
  const state = stateOf(session);
  const block = new BudgetedBlock(input.maxTokens);
  const clipped = (text: string, share: number): string =>
    clipToTokens(text, Math.max(0, Math.floor(input.maxTokens * share)));

  const summary = clipped(session.summary ?? "", SHARES.summary);
  if (summary) block.addClipped(`## Summary\n${inert(summary)}`);
  const lines = stateLines(state);
  if (lines.length > 0) block.addClipped(`## State\n${clipped(lines.join("\n"), SHARES.state)}`);

  const latest = await context.db.turn.findMany({
    where: { sessionId: session.id },
    orderBy: { position: "desc" },
    take: MAX_TURNS,
  });
  let room = block.room - costOf(TURNS_HEADING);
  const turns: typeof latest = [];
  for (const whole of latest) {
    // The very last turn is clipped rather than left out.
    const roomForText = room - costOf(turnLine({ ...whole, text: "" })) - 2;
    const turn =
      turns.length === 0 && roomForText > 0
        ? { ...whole, text: clipToTokens(whole.text, roomForText) }
        : whole;
    room -= costOf(turnLine(turn));
    if (room < 0) break;
    turns.unshift(turn);
  }
  if (turns.length > 0) for (const line of [TURNS_HEADING, ...turns.map(turnLine)]) block.add(line);

  const text = block.toString();
  const traceId = await recordTrace(context, {
    door: "context",
    scope,
    sessionId: session.id,
    request: { maxTokens: input.maxTokens },
    served: [servedItem("session", session), ...turns.map((turn) => servedItem("turn", turn))],
    tokens: estimateTokens(text),
  });
  return { summary, summaryError: session.rewriteError, state, turns, text, traceId };
}
