import * as z from "zod/mini";
import type { Entry, TranscriptLine } from "./entry";
import { spoken } from "./injected";
import { content, lenient, text } from "./lenient";
import { toolCall } from "./tool-call";

const flag = lenient(z.boolean());

const messageLine = z.object({
  type: z.enum(["user", "assistant"]),
  uuid: text,
  timestamp: text,
  isMeta: flag,
  isSidechain: flag,
  isCompactSummary: flag,
  isApiErrorMessage: flag,
  message: z.object({ model: text, content: z.unknown() }),
});

const toolBlock = z.discriminatedUnion("type", [
  z.object({ type: z.literal("tool_use"), id: z.string(), name: z.string(), input: z.optional(z.unknown()) }),
  z.object({ type: z.literal("tool_result"), tool_use_id: z.string(), content, is_error: flag }),
]);

export function claudeCodeLine(json: unknown): TranscriptLine | undefined {
  const line = messageLine.safeParse(json).data;
  if (!line) return undefined;
  const { message } = line;
  const isToolsOwn =
    line.isMeta || line.isCompactSummary || line.isApiErrorMessage || message.model === "<synthetic>";
  if (isToolsOwn || line.isSidechain) return undefined;

  const said = spoken(line.type, content.parse(message.content));
  const tools = Array.isArray(message.content) ? message.content.flatMap(toolEntry) : [];
  const entries = line.type === "user" ? [...tools, ...said] : [...said, ...tools];
  return { entries, id: line.uuid, at: line.timestamp, model: message.model };
}

function toolEntry(json: unknown): Entry[] {
  const block = toolBlock.safeParse(json).data;
  if (!block) return [];
  if (block.type === "tool_use") return [toolCall(block.id, block.name, block.input)];
  // The error says more than the exit code that stands before it.
  const output = block.content.replace(/<\/?tool_use_error>|^(?:Error: )?Exit code \d+\s*\n(?=\s*\S)/g, "");
  return [{ type: "result", callId: block.tool_use_id, text: output, failed: block.is_error === true }];
}
