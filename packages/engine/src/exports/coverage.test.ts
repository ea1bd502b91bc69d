import { Prisma } from "@memwarden/db";
import { TABLES } from "@memwarden/formats/portable/schema";
import type { TableName } from "@memwarden/formats/portable/tables";
import { expect, test } from "vitest";

// A new table or column fails here until it is either in formats/portable/schema.ts or left out for a reason.

/** Each exported model, with the columns that a restore works out or starts afresh. */
const EXPORTED: Partial<Record<Prisma.ModelName, [TableName, ...leftOut: string[]]>> = {
  Team: ["settings", "id", "name", "isDemo", "sealedKey", "predatesMasking", "createdAt"],
  Kind: ["kinds"],
  User: ["people", "email", "emailVerified", "image", "createdAt", "updatedAt"],
  Agent: ["agents", "formerId", "formerOwnerId"],
  Store: ["stores"],
  Grant: ["grants", "id"],
  Session: ["sessions", "rewriteDueAt", "rewriteFailures", "rewriteError"],
  Turn: ["turns", "digest"],
  LogEntry: ["log_entries"],
  Memory: ["memories", "layer", "ownerId", "fingerprint", "claimKey"],
  MemoryVersion: ["versions", "keyId"],
  MemoryState: ["states", "id"],
  Dependency: ["dependencies"],
  Proposal: ["proposals", "ownerId"],
  Finding: ["findings"],
  Pin: ["pins"],
  Considered: ["considered"],
  Document: ["documents", "key"],
  DocumentVersion: ["document_versions", "ownerId"],
  DocumentOriginal: ["document_texts"],
  DocumentChunk: ["chunks"],
  ChunkPlace: ["chunk_places"],
};

const LEFT_OUT: Record<string, Prisma.ModelName[]> = {
  credentials: ["SignIn", "Account", "Verification", "Invitation", "PersonalToken", "AgentKey", "Webhook"],
  "rights of people": ["Membership", "StoreReviewer"],
  "the record of this server's use": [
    "Trace",
    "TraceItem",
    "DocumentUse",
    "AuditEvent",
    "Export",
    "ExportPart",
    "Investigation",
    "KeyVerification",
  ],
  "what undoes an operation": ["Changeset", "Change", "JournalEntry", "ImportEntry"],
  "work in progress": ["Job", "Notice", "Sighting", "StoredAnswer", "EmbeddingAttempt"],
  "the index, which is rebuilt with the vectors": [
    "Shelf",
    "SearchEntry",
    "Posting",
    "ShelfTerm",
    "Embedding",
  ],
  "sealed with this team's key": ["SensitiveValue", "Erasure", "AllowedValue"],
};

test("every table is exported, or left out for a reason", () => {
  const named = [...Object.keys(EXPORTED), ...Object.values(LEFT_OUT).flat()];
  expect(named.sort()).toEqual(Object.keys(Prisma.ModelName).sort());
});

test.each(Object.entries(EXPORTED))(
  "every column of %s is exported, or left out by name",
  (model, [table, ...leftOut]) => {
    const stored = Object.keys(Prisma[`${model as Prisma.ModelName}ScalarFieldEnum`]);
    const unexported = stored.filter((column) => column !== "teamId" && !(column in TABLES[table]));
    expect(unexported.sort()).toEqual(leftOut.sort());
  },
);
