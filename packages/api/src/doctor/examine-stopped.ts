import { setTimeout } from "node:timers/promises";
import type { Database } from "@memwarden/db";
import type { Embedder } from "@memwarden/embedder";
import { createEmbedder, isEmbedderAtHand } from "../services/embedder";
import { createLanguageModel } from "../services/language-model";
import { readSettings, type Settings } from "../services/settings";
import { type Checked, fail, messageOf } from "./check";
import { examine, FILE_CHECKS, repair, runChecks } from "./examine";
import { openAsItIs } from "./open-as-it-is";

const LOADING_MS = 40_000;

export interface Examination {
  checks: Checked[];
  reindexed?: number;
}

/** What `memwarden doctor` runs when no server answers. It creates no database, migrates none and fetches no model. */
export async function examineStopped(environment: NodeJS.ProcessEnv, repairs = false): Promise<Examination> {
  let settings: Settings;
  try {
    settings = readSettings(environment);
  } catch (error) {
    return {
      checks: [{ name: "settings", ...fail(messageOf(error), "Correct it, or no server will start.") }],
    };
  }
  const database = await openAsItIs(settings);
  if ("status" in database)
    return { checks: [{ name: "database", ...database }, ...(await runChecks(FILE_CHECKS, { settings }))] };

  const embedder = await loadedEmbedder(settings);
  try {
    return await examineOpen(database, embedder, settings, repairs);
  } finally {
    await Promise.all([embedder?.close(), database.close()]);
  }
}

async function examineOpen(
  { client: db }: Database,
  embedder: Embedder | undefined,
  settings: Settings,
  repairs: boolean,
): Promise<Examination> {
  // Nothing here decrypts, so the indexes can be seen to even while the secret is wrong.
  const system = { db, now: () => new Date(), secret: "", embedder, model: createLanguageModel(settings) };
  const teams = await db.team.findMany({ select: { id: true } });
  const patient = { settings, system, teamIds: teams.map(({ id }) => id) };
  return { ...(repairs && (await repair(patient))), checks: await examine(patient) };
}

async function loadedEmbedder(settings: Settings): Promise<Embedder | undefined> {
  const embedder = isEmbedderAtHand(settings) ? createEmbedder(settings, () => {}) : undefined;
  const deadline = performance.now() + LOADING_MS;
  while (embedder?.status().state === "loading" && performance.now() < deadline) await setTimeout(50);
  return embedder;
}
