import { asCaretaker, checkEmbeddings, countVectorless, hasGraph } from "@memwarden/engine";
import { fail, ok, type Patient, REPAIR, type Verdict, warn } from "../check";

export async function checkVectorIndex({ system, teamIds }: Patient): Promise<Verdict> {
  if (!(await hasGraph(system))) return fail("Its HNSW index is gone, so large stores are slow.", REPAIR);
  let vectorless = 0;
  for (const teamId of teamIds) vectorless += await countVectorless(asCaretaker(system, teamId, "doctor"));
  if (vectorless > 0) return fail(`Texts that have no vector and wait for none: ${vectorless}.`, REPAIR);
  if (!system.embedder) return ok("Every text has a vector, or is queued for when there is a model.");

  const refused = await system.db.embeddingAttempt.count({
    where: { error: { not: null }, embedding: { entry: { shelf: { teamId: { in: teamIds } } } } },
  });
  if (refused > 0)
    return warn(
      `Texts that the model has refused, and only keywords find: ${refused}.`,
      "They are tried again at least hourly. Check the limits of the embedding service.",
    );
  const { pending } = await checkEmbeddings(system);
  return ok(
    pending > 0 ? `It is sound. Texts that wait for a vector: ${pending}.` : "Every text has a vector.",
  );
}
