import { z } from "zod";

export const PARTS = ["embeddings", "language_model"] as const;
const CAUSES = ["down", "slow", "nonsense"] as const;
export type Part = (typeof PARTS)[number];
export type Cause = (typeof CAUSES)[number];

export interface Trouble {
  cause: Cause;
  /** It may name a host or a folder, so it is for leads alone. */
  detail?: string;
}

export const degradationSchema = z.object({
  part: z.enum(PARTS),
  cause: z.enum(CAUSES),
  since: z.date(),
  meaning: z.string().describe("What works differently meanwhile"),
  remedy: z.string(),
  detail: z.string().optional().describe("What the part said, for a lead"),
});
export type Degradation = z.infer<typeof degradationSchema>;

export const MEANINGS: Record<Part, string> = {
  embeddings: "Writes go on, and recall is by keyword only. New texts are embedded once it recovers.",
  language_model: "Writes and recall go on. Summaries and dreams are made by rules alone until it recovers.",
};

export const REMEDIES: Record<Part, Record<Cause, string>> = {
  embeddings: {
    down: "Check that the model or service in MEMWARDEN_EMBEDDINGS can be reached, or set it to off.",
    slow: "Check the load on the service or on this machine, or choose a smaller MEMWARDEN_EMBEDDING_MODEL.",
    nonsense:
      "Check that MEMWARDEN_EMBEDDINGS names an OpenAI-compatible service. If its model was changed, restart the server.",
  },
  language_model: {
    down: "Check the service, MEMWARDEN_LLM_URL and MEMWARDEN_LLM_KEY.",
    slow: "Check the load on the service, or choose a quicker MEMWARDEN_LLM_MODEL.",
    nonsense: "Check MEMWARDEN_LLM_API, and that MEMWARDEN_LLM_MODEL can answer in JSON.",
  },
};
