import type { AgentContext } from "../context";
import type { Meaning } from "../embeddings/meaning";
import { BudgetedBlock } from "../prompt/budget";
import type { Candidate } from "./candidate";
import { cut } from "./cut";
import { findRanked } from "./pipeline";
import type { RecallInput } from "./request";
import { Tracer } from "./tracer";

/** What a recall would serve now. It leaves no trace, renews nothing and delivers no notice. */
export async function rehearse(
  context: AgentContext,
  input: RecallInput,
  meaning: Meaning | undefined,
): Promise<Candidate[]> {
  const tracer = new Tracer();
  const { ranked } = await findRanked(context, input, meaning, tracer);
  return cut(ranked, input, new BudgetedBlock(input.maxTokens), tracer);
}
