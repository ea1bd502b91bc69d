import * as z from "zod/mini";
import type { Entry, ToolResult, TranscriptLine } from "./entry";
import { spoken } from "./injected";
import { content, lenient, parseJson, text } from "./lenient";
import { toolCall } from "./tool-call";

const tokens = lenient(z.int().check(z.positive()));
const anything = z.optional(z.unknown());

const rolloutLine = z.object({
  type: z.enum(["event_msg", "response_item", "turn_context"]),
  timestamp: text,
  payload: z.object({
    type: text,
    message: text,
    item: lenient(z.object({ type: text, content })),
    call_id: text,
    name: text,
    namespace: text,
    arguments: text,
    input: anything,
    action: anything,
    output: anything,
    model: text,
    model_context_window: tokens,
    info: lenient(z.object({ model_context_window: tokens })),
  }),
});
type Payload = z.infer<typeof rolloutLine>["payload"];

const wrappedOutput = z.object({ output: z.string(), metadata: z.object({ exit_code: z.number() }) });
const flaggedOutput = z.object({ content, success: lenient(z.boolean()) });

const OUTPUT_HEADER =
  /^(?:(?:Chunk ID|Exit code|Wall time|Process|Original token count|Total output lines)\b.*\n)+Output:\n?/;
const EXIT_FAILURE = /^(?:Exit code:?|Process exited with code) -?[1-9]/m;
const TOOL_FAILURE =
  /^(?:apply_patch verification failed|execution error|failed to parse function arguments)/;

export function codexLine(json: unknown): TranscriptLine | undefined {
  const line = rolloutLine.safeParse(json).data;
  if (!line) return undefined;
  const { payload } = line;
  return {
    // Messages come from events only: a `response_item` repeats them, mixed with injected text.
    entries: line.type === "event_msg" ? messages(payload) : toolEntries(payload),
    at: line.timestamp,
    model: line.type === "turn_context" ? payload.model : undefined,
    contextWindow: payload.model_context_window ?? payload.info?.model_context_window,
  };
}

function messages({ type, message = "", item }: Payload): Entry[] {
  const completed = type === "item_completed" ? item?.type : undefined;
  const said = item?.content ?? message;
  if (type === "user_message" || completed === "UserMessage") return spoken("user", said);
  return type === "agent_message" || completed === "AgentMessage" ? spoken("assistant", said) : [];
}

function toolEntries({ type, call_id: callId, namespace = "", name = "shell", ...call }: Payload): Entry[] {
  if (!callId) return [];
  if (type?.endsWith("_call_output")) return [{ type: "result", callId, ...outcomeOf(call.output) }];
  const input = call.input ?? call.action ?? parseJson(call.arguments ?? "");
  return type?.endsWith("_call") ? [toolCall(callId, namespace + name, input)] : [];
}

/** Releases of Codex have wrapped a tool's output in each of these ways. */
function outcomeOf(output: unknown): Pick<ToolResult, "text" | "failed"> {
  const flagged = flaggedOutput.safeParse(output).data;
  const plain = flagged?.content ?? content.parse(output);
  const wrapped = wrappedOutput.safeParse(plain ? parseJson(plain) : output).data;
  if (wrapped) return { text: wrapped.output, failed: wrapped.metadata.exit_code !== 0 };

  const header = OUTPUT_HEADER.exec(plain)?.[0];
  const failed =
    flagged?.success === false ||
    TOOL_FAILURE.test(plain) ||
    EXIT_FAILURE.test(header ?? plain.split("\n", 1).join());
  return { text: plain.slice(header?.length), failed };
}
