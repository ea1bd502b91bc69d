import { join } from "node:path";
import * as z from "zod/mini";
import { homeFolder } from "../../config/home-folder";
import { digest } from "../digest";
import { readJson } from "../own-files";

const count = z._default(z.number(), 0);
const flag = z._default(z.boolean(), false);
const strings = z._default(z.array(z.string()), () => []);

/** What one hook call leaves for the next. Of prompts and replies it holds only digests. */
const sessionState = z.object({
  /** Where the session began; null outside any repository. */
  repository: z.optional(z.nullable(z.object({ root: z.string(), project: z.optional(z.string()) }))),
  model: z.optional(z.string()),
  contextWindow: z.optional(z.number()),

  /** The versions in the model's context. */
  injected: strings,
  /** The server missed the session's start, so the next prompt brings the brief. */
  briefOwed: flag,
  /** The latest compaction has been followed by a SessionStart already. */
  restarted: flag,
  files: strings,

  transcript: z.optional(z.string()),
  offset: count,
  /** A digest of the bytes before `offset`, which changes when the file is rewritten. */
  seal: z.optional(z.string()),
  /** Lines that begin before this offset are read, but not uploaded. */
  skipUntil: count,
  wasPaused: flag,
  seenLines: strings,
  /** How often each text has been heard from events, and from the transcript. */
  heard: z._default(z.record(z.string(), z.tuple([z.number(), z.number()])), () => ({})),
  lastEvent: z.optional(z.string()),
  /** Tool calls that await their result. */
  calls: z._default(z.array(z.object({ callId: z.string(), name: z.string(), label: z.string() })), () => []),
  /** The place in the spool of the session's latest upload. */
  position: count,
});

export type SessionState = z.output<typeof sessionState>;

export function stateFolder(): string {
  return join(homeFolder(), "hooks");
}

export function stateFile(sessionId: string): string {
  return join(stateFolder(), `${digest(sessionId)}.json`);
}

/** A missing or damaged file starts the session over. Refs do not depend on it, so no turn is stored twice. */
export function readState(file: string): SessionState {
  return sessionState.safeParse(readJson(file)).data ?? sessionState.parse({});
}
