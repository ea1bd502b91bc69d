import { z } from "zod";
import { requireAgent } from "../access/permissions";
import { type Context, transact } from "../context";
import { id, label, scopeFields, time } from "../fields";
import { openSession } from "./open-session";
import { storeTurns } from "./store-turns";

const MAX_TURNS = 1_000;
const MAX_TURN_LENGTH = 200_000;

const turnInput = z.object({
  role: z.enum(["user", "assistant", "tool"]),
  text: z
    .string()
    .max(MAX_TURN_LENGTH, `A turn holds at most ${MAX_TURN_LENGTH} characters. Shorten or split it`),
  speaker: label.optional(),
  at: time.optional(),
  ref: id.optional().describe("Your own id for the turn. Sent again with the same text, it is stored once"),
});

export const addTurnsInput = z.object({
  id: id.describe("Any id that the agent picks"),
  turns: z.array(turnInput).max(MAX_TURNS, `Send at most ${MAX_TURNS} turns at a time`),
  ...scopeFields,
});

export async function addTurns(
  context: Context,
  input: z.infer<typeof addTurnsInput>,
): Promise<{ stored: number }> {
  requireAgent(context);
  return transact(context, async (context) => {
    const session = await openSession(context, input.id, input);
    return { stored: await storeTurns(context, session, input.turns) };
  });
}
