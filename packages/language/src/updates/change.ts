import type { Change } from "./types";

const MOVED = /\b(?:moved|switched|migrated) (?:(\w+) )?from ([\w -]{1,60}?) to ([\w -]{1,60})/i;

/** A change that the text itself announces as done. */
export function changeIn(text: string): Change | undefined {
  const [, topic, from, to] = MOVED.exec(text) ?? [];
  return from ? { topic, from, to } : undefined;
}
