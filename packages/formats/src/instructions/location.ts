export type InstructionKind =
  | "claude"
  | "claude-local"
  | "claude-rule"
  | "agents"
  | "agents-override"
  | "cursor-rule"
  | "cursorrules"
  | "skill";

export interface Location {
  kind: InstructionKind;
  /** The folder whose files it governs; empty for the top one. */
  folder: string;
}

/** What precedes a match is the folder. */
const ENDINGS: [InstructionKind, RegExp][] = [
  ["skill", /(?:^|\/)(?:\.\w+\/skills\/(?:.+\/)?)?SKILL\.md$/],
  ["claude-rule", /(?:^|\/)\.claude\/rules\/.+\.md$/],
  ["cursor-rule", /(?:^|\/)\.cursor\/rules\/.+\.mdc$/],
  ["claude", /(?:^|\/)(?:\.claude\/)?CLAUDE\.md$/],
  ["claude-local", /(?:^|\/)CLAUDE\.local\.md$/],
  ["agents", /(?:^|\/)AGENTS\.md$/],
  ["agents-override", /(?:^|\/)AGENTS\.override\.md$/],
  ["cursorrules", /(?:^|\/)\.cursorrules$/],
];

/** What the tools take the file at this path for. The path starts at the repository's top, and uses `/`. */
export function locate(path: string): Location | undefined {
  for (const [kind, ending] of ENDINGS) {
    const start = path.search(ending);
    if (start >= 0) return { kind, folder: path.slice(0, start) };
  }
  return undefined;
}
