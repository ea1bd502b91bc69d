import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import type { LanguageModel } from "ai";

export type Model = Exclude<LanguageModel, string>;

/** Any OpenAI-compatible endpoint, when OPENAI_BASE_URL names one. */
export function configuredModel(): Model | undefined {
  const { OPENAI_BASE_URL: baseURL, OPENAI_MODEL: name, OPENAI_API_KEY: apiKey } = process.env;
  if (!baseURL) return undefined;
  if (!name) throw new Error("OPENAI_BASE_URL is set without OPENAI_MODEL. Name the model to use.");
  return createOpenAICompatible({ name: "example", baseURL, apiKey })(name);
}
