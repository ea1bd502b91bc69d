import { answersInTime, embedderStatus } from "@memwarden/engine";
import { MEANINGS, REMEDIES } from "../../degraded/degradation";
import { fail, ok, type Patient, type Verdict, warn } from "../check";

export async function checkEmbeddingModel({ settings, system }: Patient): Promise<Verdict> {
  if (settings.MEMWARDEN_EMBEDDINGS === "off") return ok("Off, so recall is by keyword only.");
  if (!system.embedder)
    return warn(
      "It has not been fetched yet.",
      "Start the server, which fetches it, or set MEMWARDEN_EMBEDDINGS to off.",
    );
  // Asked first, since a service that has failed while idle is not known to have.
  const isQuick = await answersInTime(system);
  const { state, problem, fault = "down" } = embedderStatus(system) ?? {};
  const { model } = system.embedder;
  if (state === "unavailable") return fail(`${problem} ${MEANINGS.embeddings}`, REMEDIES.embeddings[fault]);
  if (state === "loading") return warn(`${model} is not ready yet.`, "Wait a minute, then check again.");
  return isQuick
    ? ok(`${model} answers.`)
    : warn(`${model} answers too slowly for a recall to wait.`, REMEDIES.embeddings.slow);
}
