import type { System } from "@memwarden/engine";
import { Degradations } from "./degradations";
import { EmbeddingWatch } from "./embedding-watch";
import { ModelWatch } from "./model-watch";

export interface Watches {
  degradations: Degradations;
  embeddings: EmbeddingWatch;
  model: ModelWatch;
}

export function createWatches(system: System): Watches {
  const degradations = new Degradations(() => system.now());
  return {
    degradations,
    embeddings: new EmbeddingWatch(system, degradations),
    model: new ModelWatch(system, degradations),
  };
}
