import { Memwarden } from "@memwarden/client";
import type { HookEvent } from "@memwarden/formats/hooks/index";
import type * as z from "zod/mini";
import type { Connection } from "../config/agent-connection";
import { lightFetch } from "./light-fetch";

/** It never retries: the spool does, on a later call. */
export function clientFor({ url, key }: Connection, trigger: string): Memwarden {
  return new Memwarden({ url, key, trigger, retries: 0, fetch: lightFetch });
}

export function triggerOf(event: HookEvent): string {
  return `hook:${event.name}`;
}

/** A proxy or another program on the port can answer 200 too, and that is no receipt. */
export function checked<Answer>(schema: z.ZodMiniType<Answer>, answer: unknown): Answer {
  const parsed = schema.safeParse(answer);
  if (!parsed.success)
    throw new Error("The server's answer is not Memwarden's. Check its URL with `memwarden status`.");
  return parsed.data;
}
