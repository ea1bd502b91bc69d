export type { Embedder, EmbedderStatus, EmbedOptions } from "./embedder";
export { needsFetching } from "./files/source";
export { DEFAULT_MODEL, type LocalOptions, localEmbedder } from "./local/local-embedder";
export { type ServiceOptions, serviceEmbedder } from "./service-embedder";
