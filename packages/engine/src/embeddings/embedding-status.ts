import type { EmbedderStatus } from "@memwarden/embedder";
import { z } from "zod";
import { requirePerson } from "../access/permissions";
import { isOperator } from "../access/require-operator";
import type { Context, System } from "../context";
import { countWaiting } from "./queue";
import { embedderStatus, knownSpace } from "./space";

export const embeddingHealth = z.object({
  state: z.enum(["ready", "loading", "off", "unavailable"]).describe("Unless `ready`, keywords serve alone"),
  pending: z.number().describe("How many texts wait for a vector of the model in use"),
});
export type EmbeddingHealth = z.infer<typeof embeddingHealth>;

export async function checkEmbeddings(system: System): Promise<EmbeddingHealth> {
  const { db, embedder } = system;
  const state = embedderStatus(system)?.state;
  if (!embedder || !state) return { state: "off", pending: 0 };
  const space = knownSpace(system);
  return {
    state: state === "ready" && !space ? "loading" : state,
    pending: await countWaiting(db, embedder.model, space?.calibration.size),
  };
}

export interface EmbeddingStatus extends EmbeddingHealth, Omit<EmbedderStatus, "state" | "fault"> {
  model?: string;
  total?: number;
  /** How many of the pending the model has refused. They are tried again. */
  refused: number;
}

/** The whole server's, as `/health` is. Only a real team's lead is told how much there is in all, and the model and its problem, which may name a host. */
export async function embeddingStatus(context: Context): Promise<EmbeddingStatus> {
  requirePerson(context, "read");
  const { db, embedder } = context;
  const health = await checkEmbeddings(context);
  const { download, problem } = embedderStatus(context) ?? {};
  const refused =
    health.pending > 0 ? await db.embeddingAttempt.count({ where: { error: { not: null } } }) : 0;
  const status = { ...health, download, refused };
  if (!(await isOperator(context))) return status;
  const shelves = await db.shelf.aggregate({ _sum: { entries: true } });
  return { ...status, model: embedder?.model, problem, total: shelves._sum.entries ?? 0 };
}
