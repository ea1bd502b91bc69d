import type { Embedder } from "@memwarden/embedder";
import type { System } from "../context";
import { breathe } from "../upkeep/in-batches";
import { claimTasks, postpone, release, type Task } from "./queue";
import { openSpace } from "./space";
import { linkVectors, storeVectors } from "./store-vectors";

const CLAIMED_AT_ONCE = 32;
/** Linking a vector into the index takes milliseconds, for which a request may have to wait. */
const STORED_AT_ONCE = 4;

/** Works the queue until nothing in it is due. Any number of servers may call it: each passage goes to one. */
export async function embedWaiting(system: System): Promise<void> {
  const { db, embedder } = system;
  for (;;) {
    const space = await openSpace(system);
    if (!space || !embedder) return;
    await breathe(system);
    const tasks = await claimTasks(system, space, CLAIMED_AT_ONCE);
    if (tasks.length > 0) await embedTasks(system, embedder, tasks);
    else if ((await linkVectors(db, space.model, STORED_AT_ONCE)) === 0) return;
  }
}

/** What has failed before goes singly, so that the passage at fault holds up no other. */
async function embedTasks(system: System, embedder: Embedder, tasks: Task[]): Promise<void> {
  const fresh = tasks.filter((task) => task.tries === 1);
  const retried = tasks.filter((task) => task.tries > 1).map((task) => [task]);
  for (const batch of fresh.length > 0 ? [fresh, ...retried] : retried) {
    if (embedder.status().state === "ready") await embedBatch(system, embedder, batch);
    else await release(system, batch);
  }
}

async function embedBatch(system: System, embedder: Embedder, tasks: Task[]): Promise<void> {
  const passages = tasks.map((task) => task.passage);
  const vectors = await embedder.embed(passages, { as: "passage" }).catch((error: Error) => error);
  if (vectors instanceof Error) return postpone(system, tasks, vectors.message);

  const made = tasks.flatMap(({ entryId }, index) =>
    vectors[index] ? { entryId, vector: vectors[index] } : [],
  );
  for (let start = 0; start < made.length; start += STORED_AT_ONCE) {
    await breathe(system).catch(async (stopping: unknown) => {
      // Otherwise the next start would wait for their claims to lapse.
      await release(system, tasks);
      throw stopping;
    });
    await storeVectors(system.db, embedder.model, made.slice(start, start + STORED_AT_ONCE));
  }
}
