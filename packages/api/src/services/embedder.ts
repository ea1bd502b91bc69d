import { join } from "node:path";
import {
  DEFAULT_MODEL,
  type Embedder,
  localEmbedder,
  needsFetching,
  serviceEmbedder,
} from "@memwarden/embedder";
import { log } from "@memwarden/log";
import type { Settings } from "./settings";

const DEFAULT_SERVICE_MODEL = "text-embedding-3-small";

/** It starts to load at once, and says in its status when it is ready. */
export function createEmbedder(settings: Settings, say = console.log): Embedder | undefined {
  const { MEMWARDEN_EMBEDDINGS: source, MEMWARDEN_EMBEDDING_MODEL: model } = settings;
  if (source === "off") return undefined;
  if (source !== "local") {
    return serviceEmbedder({
      url: source,
      model: model ?? DEFAULT_SERVICE_MODEL,
      apiKey: settings.MEMWARDEN_EMBEDDING_KEY,
      log: (detail) => log.info({ detail }, "embedding service"),
    });
  }
  return localEmbedder({
    model: model ?? DEFAULT_MODEL,
    cacheFolder: cacheFolderOf(settings),
    hubUrl: settings.HF_ENDPOINT,
    hubToken: settings.HF_TOKEN,
    log: say,
  });
}

/** Whether it could be opened without a download. */
export function isEmbedderAtHand(settings: Settings): boolean {
  const { MEMWARDEN_EMBEDDINGS: source, MEMWARDEN_EMBEDDING_MODEL: model = DEFAULT_MODEL } = settings;
  return source !== "local" || !needsFetching(model, cacheFolderOf(settings));
}

function cacheFolderOf({ MEMWARDEN_HOME }: Settings): string {
  return join(MEMWARDEN_HOME, "models");
}
