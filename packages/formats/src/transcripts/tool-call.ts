import * as z from "zod/mini";
import type { ToolCall } from "./entry";
import { lenient, text } from "./lenient";
import { pathsIn } from "./paths";

const command = lenient(z.union([z.string(), z.array(z.string())]));
const toolInput = z.object({
  command,
  cmd: command,
  file_path: text,
  notebook_path: text,
  path: text,
  pattern: text,
  url: text,
  query: text,
});

const PATCHED_FILE = /^\*\*\* (?:Add|Update|Delete) File: (.+)/gm;

/** `input` is the call's arguments: an object, or for Codex's `apply_patch` the patch itself. */
export function toolCall(callId: string, name: string, input: unknown): ToolCall {
  const fields = toolInput.safeParse(input).data ?? toolInput.parse({});
  const script = typeof input === "string" ? input : scriptOf(fields.command ?? fields.cmd ?? "");
  const patched = Array.from(script.matchAll(PATCHED_FILE)).flatMap((match) => match[1] ?? []);
  if (script && patched.length === 0)
    return { type: "call", callId, name, label: script, paths: pathsIn(script) };

  const paths = [
    ...patched,
    ...[fields.file_path, fields.notebook_path, fields.path].flatMap((path) => path || []),
  ];
  const label = [name, fields.pattern ?? fields.url ?? fields.query ?? [], paths].flat().join(" ");
  return { type: "call", callId, name, label, paths };
}

/** `["bash", "-lc", "npm test"]` is `npm test`. */
function scriptOf(words: string | string[]): string {
  if (typeof words === "string") return words;
  return (/^-l?c$/.test(words[1] ?? "") && words[0]?.endsWith("sh") ? words.slice(2) : words).join(" ");
}
