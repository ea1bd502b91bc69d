export interface Message {
  type: "message";
  role: "user" | "assistant";
  text: string;
}

export interface ToolCall {
  type: "call";
  callId: string;
  name: string;
  /** The command, or else the tool's name and what it was aimed at. */
  label: string;
  /** As the call wrote them: absolute, or relative to its folder. */
  paths: string[];
}

export interface ToolResult {
  type: "result";
  callId: string;
  text: string;
  failed: boolean;
}

export type Entry = Message | ToolCall | ToolResult;

/** What one line of a transcript says, whichever tool wrote it. */
export interface TranscriptLine {
  entries: Entry[];
  /** The tool's own id for the line, if it gives one. */
  id?: string;
  at?: string;
  model?: string;
  contextWindow?: number;
}
