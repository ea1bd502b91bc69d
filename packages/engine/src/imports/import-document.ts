import { PRIVATE_STORE, TEAM_STORE } from "../access/reachable-stores";
import { writableStore } from "../access/writable-store";
import type { Context } from "../context";
import { addDocuments } from "../documents/add-documents";
import { ERASED_REASON, subjectErasedAt } from "../erasure/guard";
import { digestOf } from "../ids";
import { type Destination, storeFor } from "./destination";
import { ERASED_FATE, type Fate, knownKeys, REPEATED, refusalFor } from "./entry";
import type { DocumentInput } from "./input";

const OUTCOMES = { stored: "stored", pending: "pending", unchanged: "duplicate", failed: "refused" } as const;

/** Call it outside a transaction, as another process parses the file. A preview only tells where it would go. */
export async function importDocument(
  context: Context,
  { domain, path, text, ...named }: DocumentInput,
  destination: Destination,
  { isPreview = false } = {},
): Promise<Fate> {
  const scope = {
    project: named.project ?? destination.project,
    subject: named.subject ?? destination.subject,
  };
  if (await subjectErasedAt(context, { ...scope, agentId: destination.agent?.id })) return ERASED_FATE;
  try {
    const usualStore = named.store ?? (scope.subject ? PRIVATE_STORE : TEAM_STORE);
    const store = writableStore(context, destination.stores, storeFor(destination, usualStore));
    const key = digestOf(context.actor.ownerId, store.id, scope, domain, path, text);
    if ((await knownKeys(context.db, [key])).size > 0) return REPEATED;
    if (isPreview) return { outcome: store.agent ? "stored" : "pending", reasons: [] };

    const { items } = await addDocuments(context, {
      files: [{ path, text }],
      domain,
      store: store.id,
      ...scope,
    });
    const { outcome = "failed", reasons = [], id, versionId } = items[0] ?? {};
    if (reasons.some(({ code }) => code === ERASED_REASON.code)) return ERASED_FATE;
    const addedIds = versionId && outcome !== "unchanged" ? [versionId] : [];
    return { outcome: OUTCOMES[outcome], reasons, targetId: id, addedIds, key: id && key };
  } catch (error) {
    return refusalFor(error);
  }
}
