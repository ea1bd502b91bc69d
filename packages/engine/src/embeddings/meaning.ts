import { setTimeout } from "node:timers/promises";
import type { EmbedOptions } from "@memwarden/embedder";
import type { System } from "../context";
import { knownSpace, type Space } from "./space";

type Use = EmbedOptions["as"];

/** Hooks give a recall about a second in all. A write can do without: the queue embeds it later. */
const WAIT_MS: Record<Use, number> = { query: 600, passage: 100 };
/** An embedder that was too slow is left alone for this many times the wait, so that few requests pay it. */
const REST = 10;

const restingUntil = new WeakMap<Space, Partial<Record<Use, number>>>();

export interface Meaning extends Space {
  vector: Float32Array;
}

/** Undefined when the embedder is off, not ready or too slow. Call it before the transaction. */
export async function meaningOf(system: System, query: string): Promise<Meaning | undefined> {
  return (await meaningsOf(system, [query], "query"))[0];
}

/** One for each text, or none at all. */
export async function meaningsOf(system: System, texts: string[], as: Use): Promise<Meaning[]> {
  const space = knownSpace(system);
  if (!space || system.embedder?.status().state !== "ready") return [];
  if (performance.now() < (restingUntil.get(space)?.[as] ?? 0)) return [];

  const vectors = await embedInTime(system, texts, as);
  if (!vectors) {
    restingUntil.set(space, { ...restingUntil.get(space), [as]: performance.now() + REST * WAIT_MS[as] });
    system.monitor?.embedderWasLate();
  }
  return (vectors ?? []).map((vector) => ({ ...space, vector }));
}

/** Whether a recall would get its answer from the embedder now. */
export async function answersInTime(system: System): Promise<boolean> {
  return (await embedInTime(system, ["ping"], "query")) !== undefined;
}

/** Undefined when it is late. The embedder's status tells of a failure: the caller only has to go on without it. */
async function embedInTime(
  { embedder }: System,
  texts: string[],
  as: Use,
): Promise<Float32Array[] | undefined> {
  const patience = new AbortController();
  const { signal } = patience;
  const vectors = await Promise.race([
    embedder?.embed(texts, { as, urgent: true, signal }).catch(() => []),
    wait(WAIT_MS[as], signal),
  ]);
  patience.abort();
  return vectors;
}

/** In two halves, so that an answer which came while this thread was busy is still read. */
async function wait(ms: number, signal: AbortSignal): Promise<undefined> {
  for (const _ of ["first", "second"]) await setTimeout(ms / 2, undefined, { signal }).catch(() => {});
}
