import { z } from "zod";
import { PRIVATE_STORE } from "../access/reachable-stores";
import { strengthAt } from "../decay/strength";
import { EVIDENCE, LAYERS, MEMORY_STATUSES } from "../vocabulary";
import { flagsOf, type MemoryRecord, statusOf } from "./record";

const text = z.string().nullable();
const date = z.date().nullable();

export const memorySchema = z.object({
  id: z.string(),
  text: z.string(),
  kind: z.string(),
  layer: z.enum(LAYERS),
  status: z.enum(MEMORY_STATUSES),
  confidence: z.number(),
  strength: z.number(),
  flags: z.array(z.string()),
  evidence: z.enum(EVIDENCE),
  entity: text,
  attribute: text,
  value: text,
  multiValued: z.boolean(),
  why: text,
  howToApply: text,
  anchors: z.array(z.string()),
  store: z.string().describe("`private`, or the name of a shared store"),
  storeId: z.string(),
  project: text,
  subject: text,
  versionId: z.string(),
  version: z.number(),
  agentId: text.describe("The agent that wrote it; null when a person did"),
  authorId: z.string(),
  authorName: z.string().describe("Who wrote the current version"),
  tool: text,
  model: text,
  trigger: z.string(),
  observedAt: z.date(),
  validTo: date,
  expiresAt: date,
  supersededById: text,
  heldById: text.describe("In a conflict, the more trusted memory that is served in its place"),
  approvedAt: date,
  lastVerifiedAt: z.date(),
  lastUsedAt: date,
  useCount: z.number(),
  createdAt: z.date(),
});
export type MemoryView = z.infer<typeof memorySchema>;

export function memoryView(memory: MemoryRecord, now: Date): MemoryView {
  // Parsing keeps exactly the published fields of the two rows.
  return memorySchema.parse({
    ...memory.version,
    ...memory,
    status: statusOf(memory, now),
    strength: strengthAt(memory, memory.policy.halfLifeDays, now),
    flags: flagsOf(memory, now),
    store: memory.store.name ?? PRIVATE_STORE,
    version: memory.version.number,
    agentId: memory.authorId === memory.ownerId ? null : memory.authorId,
  });
}
