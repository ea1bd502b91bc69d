/** The tools that `memwarden connect` knows. */
export const TOOLS = ["claude-code", "codex", "cursor", "openclaw"] as const;
export type Tool = (typeof TOOLS)[number];
