import { MemwardenError, type SessionState } from "@memwarden/client";
import { z } from "zod";
import { fromJson } from "../arguments";
import { type Answer, type Call, defineTool } from "../define-tool";
import { dataBlock } from "../prompt-text";
import { dailySession, sessionId } from "../scope";

const DAY_MS = 86_400_000;

const lines = (about: string): z.ZodOptional<z.ZodArray<z.ZodString>> =>
  z.array(z.string()).optional().describe(about);

const stepAndReason = z.object({ step: z.string(), reason: z.string().default("") });

/** Offered as text, which keeps the schema flat. The REST contract's objects are taken too. */
const failedStep = z.union([z.string(), stepAndReason]).transform((sent) => {
  if (typeof sent !== "string") return sent;
  const [, step = sent, reason = ""] = /^(.*)=>(.*)$/s.exec(sent) ?? [];
  return stepAndReason.safeParse(fromJson(sent)).data ?? { step: step.trim(), reason: reason.trim() };
});

export const sessionState = defineTool({
  name: "session_state",
  title: "Read or save the task's state",
  description: `Read or save where the current task stands, so that it can be resumed after a compaction, tomorrow, or in another tool.
Call it with no fields to read. Save when you settle on a goal, when a step completes or fails, and before you stop. Each field that you give replaces that field, so send a whole list, or [] to empty it; the other fields stay. Set replace when you begin a different task.
Give log to add a line to your daily log when something worth looking up later is done.
Do not store secrets or raw output here. Facts that outlast the task belong in remember.`,
  annotations: { readOnlyHint: false },
  input: z.object({
    goal: z.string().optional().describe("What the task is to achieve"),
    current_hypothesis: z.string().optional(),
    completed_steps: lines("What is done"),
    failed_steps: z.array(failedStep).optional().describe("Each as 'what was tried => why it failed'"),
    evidence: lines("What you observed"),
    confirmed_facts: lines("What is settled for this task"),
    rejected_hypotheses: lines("What is ruled out"),
    missing_info: lines("What is still unknown"),
    next_actions: lines("What to do next, in order"),
    replace: z.boolean().optional().describe("True to drop the fields that you do not give"),
    log: z.string().optional().describe("One line for today's log"),
    session_id: sessionId,
  }),
  async run({ replace, log, session_id, ...fields }, call) {
    const { client, scope, now, options } = call;
    const id = session_id ?? dailySession(scope, now);
    const isSave = Object.keys(fields).length > 0;
    if (!isSave && !log) return read(call, session_id);

    const answers: Answer[] = [];
    if (isSave) {
      const input = { ...scope, state: fields, merge: !replace };
      const saved = await client.saveState(id, input, options);
      answers.push({ text: `Saved. The state is now:\n${dataBlock(saved.state)}`, data: saved });
    }
    if (log) {
      const entry = await client
        .appendLog({ ...scope, text: log, sessionId: id }, options)
        .catch((error: Error) => {
          throw isSave ? new Error(`The state was saved, but the log line was not. ${error.message}`) : error;
        });
      answers.push({ text: "Added to today's log.", data: { logId: entry.id } });
    }
    return {
      text: answers.map((answer) => answer.text).join("\n"),
      data: Object.assign({}, ...answers.map((answer) => answer.data)),
    };
  },
});

async function read(call: Call, named: string | undefined): Promise<Answer> {
  const { client, scope, now, options } = call;
  const state = named
    ? await stateOf(call, named)
    : ((await stateOf(call, dailySession(scope, now))) ?? (await yesterdaysState(call)));
  if (state) return { text: dataBlock(state), data: { state } };

  // Only the brief can find work that was left under another session's id.
  const brief = named ? undefined : await client.brief(scope, options);
  if (!brief?.items.some((item) => item.section === "resume"))
    return { text: "No state is saved yet.", data: { state: {} } };
  return {
    text: `No state is saved in this session, but the brief has unfinished work. Saving here with no new goal carries it on.\n${brief.text}`,
    data: { state: {}, brief: brief.text },
  };
}

function yesterdaysState(call: Call): Promise<SessionState | undefined> {
  return stateOf(call, dailySession(call.scope, new Date(call.now.getTime() - DAY_MS)));
}

async function stateOf({ client, scope, options }: Call, id: string): Promise<SessionState | undefined> {
  try {
    const { state } = await client.readState(id, scope, options);
    return Object.keys(state).length > 0 ? state : undefined;
  } catch (error) {
    if (error instanceof MemwardenError && error.code === "NOT_FOUND") return undefined;
    throw error;
  }
}
