import { claudeCodeLine } from "./claude-code";
import { codexLine } from "./codex";
import type { TranscriptLine } from "./entry";
import { parseJson } from "./lenient";

export type * from "./entry";
export { withoutInjected } from "./injected";
export { parseJson } from "./lenient";
export { pathsIn } from "./paths";

/** One line of a Claude Code transcript or a Codex rollout. Undefined when it is of no interest, or broken. */
export function readTranscriptLine(line: string): TranscriptLine | undefined {
  const json = parseJson(line);
  if (typeof json !== "object" || json === null) return undefined;
  return "payload" in json ? codexLine(json) : claudeCodeLine(json);
}
