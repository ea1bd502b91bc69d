/** One turn of a conversation. */
export type Said = { role: "user" | "assistant" | "tool" | "note"; text: string; speaker?: string | null };
