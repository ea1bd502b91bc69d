import type { LanguageModel } from "@memwarden/engine";
import type { LanguageModel as SdkModel } from "ai";
import type { Settings } from "./settings";

const TIMEOUT_MS = 90_000;

export function createLanguageModel(settings: Settings): LanguageModel | undefined {
  const { MEMWARDEN_LLM_MODEL: name } = settings;
  if (!name) return undefined;
  return async ({ system, prompt, maxTokens }) => {
    const { APICallError, generateText } = await import("ai");
    try {
      // The engine retries from its durable queue, where a person can see the failure.
      const limits = {
        maxOutputTokens: maxTokens,
        maxRetries: 0,
        abortSignal: AbortSignal.timeout(TIMEOUT_MS),
      };
      return (await generateText({ model: await sdkModel(name, settings), system, prompt, ...limits })).text;
    } catch (cause) {
      const status =
        APICallError.isInstance(cause) && cause.statusCode ? ` with status ${cause.statusCode}` : "";
      const message = cause instanceof Error ? cause.message : String(cause);
      // Some services quote the key back in their refusal.
      const safe = settings.MEMWARDEN_LLM_KEY ? message.replaceAll(settings.MEMWARDEN_LLM_KEY, "…") : message;
      throw new Error(`The call to ${name} failed${status}: ${safe}`, { cause });
    }
  };
}

async function sdkModel(name: string, settings: Settings): Promise<SdkModel> {
  const { MEMWARDEN_LLM_API: api, MEMWARDEN_LLM_URL: baseURL = "", MEMWARDEN_LLM_KEY: apiKey } = settings;
  if (api === "anthropic")
    return (await import("@ai-sdk/anthropic")).createAnthropic({ baseURL, apiKey: apiKey ?? "" })(name);
  return (await import("@ai-sdk/openai-compatible")).createOpenAICompatible({
    name: "configured",
    baseURL,
    apiKey,
  })(name);
}
