import * as z from "zod/mini";
import type { Message } from "../transcripts/entry";
import { spoken } from "../transcripts/injected";
import { text } from "../transcripts/lenient";
import { toolCall } from "../transcripts/tool-call";

export type HookTool = "claude-code" | "codex";

export interface HookEvent {
  name: string;
  sessionId: string;
  cwd?: string;
  transcriptPath?: string;
  /** Why a session starts: startup, resume, clear, compact or fork. */
  source?: string;
  model?: string;
  /** The tool's id for the prompt being answered. */
  promptId?: string;
  /** The prompt or the reply that the event carries. */
  said?: Message;
  compactSummary?: string;
  /** What the event's tool call names. */
  paths: string[];
  /** Set when the event's fields alone tell which tool sent it. */
  tool?: HookTool;
}

const rawEvent = z.object({
  hook_event_name: z.string().check(z.regex(/^\w{1,50}$/)),
  session_id: z.string().check(z.minLength(1)),
  transcript_path: z.catch(z.nullish(z.string()), undefined),
  cwd: text,
  source: text,
  model: text,
  prompt_id: text,
  turn_id: text,
  prompt: text,
  last_assistant_message: text,
  compact_summary: text,
  tool_input: z.optional(z.unknown()),
});

export function readHookEvent(json: unknown): HookEvent | undefined {
  const raw = rawEvent.safeParse(json).data;
  if (!raw) return undefined;
  const name = raw.hook_event_name;
  const [said] = [
    ...(name === "UserPromptSubmit" ? spoken("user", raw.prompt ?? "") : []),
    ...(name === "Stop" ? spoken("assistant", raw.last_assistant_message ?? "") : []),
  ];
  const isCodex = raw.turn_id !== undefined || raw.transcript_path === null;
  return {
    name,
    sessionId: raw.session_id,
    cwd: raw.cwd,
    transcriptPath: raw.transcript_path || undefined,
    source: raw.source,
    model: raw.model,
    promptId: raw.prompt_id ?? raw.turn_id,
    said,
    compactSummary: raw.compact_summary,
    paths: toolCall("", "", raw.tool_input).paths,
    tool: isCodex ? "codex" : undefined,
  };
}

/** Which tool sent an event. `opening` is the start of its transcript, which may not be written yet. */
export function toolOf(event: HookEvent, opening: string): HookTool {
  if (event.tool) return event.tool;
  if (/^\{[^{]*"payload"\s*:/.test(opening)) return "codex";
  if (opening !== "") return "claude-code";
  const isCodex =
    /[\\/]rollout-[^\\/]*$/.test(event.transcriptPath ?? "") || /^gpt-|codex/.test(event.model ?? "");
  return isCodex ? "codex" : "claude-code";
}
