/** Claude Code turns longer context into a file path and a preview. */
const MAX_CONTEXT_CHARACTERS = 10_000;

/** Stays under that, and under Codex's cap of about 2,500 tokens: the server counts a token for 5 characters at most. */
export const MAX_CONTEXT_TOKENS = 1_900;

/** What a hook prints to add `text` to the model's context. Both tools read the same shape. */
export function contextOutput(eventName: string, text: string): string {
  if (text.length > MAX_CONTEXT_CHARACTERS) {
    throw new RangeError(
      `The server sent ${text.length} characters of context, more than was asked for. Check its URL.`,
    );
  }
  return `${JSON.stringify({ hookSpecificOutput: { hookEventName: eventName, additionalContext: text } })}\n`;
}
