import type { z } from "zod";
import type { LanguageModel } from "../context";

/** Answers are JSON so that one which was cut off cannot pass for whole. It throws with a reason that a person can read. */
export async function askForJson<T>(
  model: LanguageModel,
  request: Parameters<LanguageModel>[0],
  reply: z.ZodType<T>,
): Promise<T> {
  const answer = await model({ ...request, accepts: (answer) => parsed(answer, reply) !== undefined });
  if (answer.trim() === "") throw new Error("The model answered with nothing.");
  const value = parsed(answer, reply);
  if (value !== undefined) return value;
  throw new Error("The model's answer was cut off, or was not the JSON that it was asked for.");
}

function parsed<T>(answer: string, reply: z.ZodType<T>): T | undefined {
  try {
    // Models often put a code fence or a remark around the JSON.
    const json = answer.slice(answer.indexOf("{"), answer.lastIndexOf("}") + 1);
    return reply.parse(JSON.parse(json, storable));
  } catch {
    return undefined;
  }
}

function storable(_: string, value: unknown): unknown {
  return typeof value === "string" ? value.replaceAll("\0", "").toWellFormed() : value;
}
