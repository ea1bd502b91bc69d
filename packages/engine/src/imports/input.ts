import { z } from "zod";
import { id, label, scopeFields, slug } from "../fields";
import { writeInput } from "../memories/draft";
import { turnInput } from "../sessions/add-turns";

const AT_ONCE = { items: 1_000, sessions: 100, turns: 1_000, documents: 20 };

const source = z.string().trim().min(1).max(500);
const formerId = id
  .optional()
  .describe("Its id in an export of this team. What was erased of it since stays out");
const tooMany = (what: keyof typeof AT_ONCE): string =>
  `A batch holds at most ${AT_ONCE[what]} ${what}. Send several batches`;

/** Where an import goes. */
export const placeFields = {
  agent: label
    .optional()
    .describe(
      "For a person: the name or id of the agent that gets the private part; their only one by default",
    ),
  store: label.optional().describe("Everything goes to this store, whatever its kind"),
  project: scopeFields.project.describe("For the records that name none"),
  subject: scopeFields.subject.describe("For the records that name none"),
};
export type Place = z.infer<z.ZodObject<typeof placeFields>>;

const itemInput = writeInput
  .omit({ evidence: true, confidence: true, sessionId: true, trigger: true, dependsOn: true, commit: true })
  .extend({
    source,
    formerId,
    fileName: label.optional().describe("Its name in the file view, without `.md`"),
  });
export type ItemInput = z.infer<typeof itemInput>;

const sessionInput = z.object({
  name: id.describe("Turns for a session that the agent already has are added to it"),
  source,
  formerId,
  ...scopeFields,
  turns: z
    .array(turnInput.required({ ref: true }))
    .min(1)
    .max(AT_ONCE.turns, tooMany("turns")),
});
export type SessionInput = z.infer<typeof sessionInput>;

const documentInput = z.object({
  domain: slug,
  path: z.string(),
  text: z.string(),
  source,
  store: label.optional(),
  ...scopeFields,
});
export type DocumentInput = z.infer<typeof documentInput>;

export const batchFields = {
  items: z.array(itemInput).max(AT_ONCE.items, tooMany("items")).default([]),
  sessions: z.array(sessionInput).max(AT_ONCE.sessions, tooMany("sessions")).default([]),
  documents: z.array(documentInput).max(AT_ONCE.documents, tooMany("documents")).default([]),
};
