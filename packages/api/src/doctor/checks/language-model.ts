import { setTimeout } from "node:timers/promises";
import { REMEDIES } from "../../degraded/degradation";
import { PROBE, troubleOf } from "../../degraded/model-watch";
import { fail, messageOf, ok, type Patient, type Verdict, warn } from "../check";

const PATIENCE_MS = 20_000;

export async function checkLanguageModel({ settings, system }: Patient): Promise<Verdict> {
  if (!system.model) return ok("None is set, so summaries and dreams are made by rules.");
  const [name, remedies] = [settings.MEMWARDEN_LLM_MODEL, REMEDIES.language_model];
  try {
    const answer = await Promise.race([system.model(PROBE), setTimeout(PATIENCE_MS, null, { ref: false })]);
    if (answer === null) return warn(`${name} gave no answer in ${PATIENCE_MS / 1_000} s.`, remedies.slow);
    return PROBE.accepts?.(answer)
      ? ok(`${name} answers.`)
      : fail(`${name} did not answer in JSON when asked to.`, remedies.nonsense);
  } catch (error) {
    return fail(messageOf(error), remedies[troubleOf(error).cause]);
  }
}
