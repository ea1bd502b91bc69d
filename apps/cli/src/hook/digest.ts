import { createHash } from "node:crypto";

/** Short, safe in a file name, and tells nothing of the text. */
export function digest(text: string | Uint8Array): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 16);
}
