import type { Kind } from "@memwarden/db";
import { PRIVATE_STORE } from "../access/reachable-stores";
import { ERASED_REASON, withoutErased } from "../erasure/guard";
import type { Draft } from "../gate/check";
import type { Reason } from "../gate/reasons";
import { loadSurroundings } from "../gate/surroundings";
import { digestOf } from "../ids";
import { DEFAULT_KIND, HISTORY_KIND } from "../kinds/default-kinds";
import { kindNamed, kindsOf } from "../kinds/kinds";
import { draftOf } from "../memories/draft";
import type { Ledger } from "../memories/ledger";
import { passGate } from "../memories/pass-gate";
import { scrub } from "../scrub";
import { type Destination, NO_AGENT, storeFor } from "./destination";
import { type Entry, ERASED_FATE, type Fate, knownKeys, REPEATED, refusalFor } from "./entry";
import { erasedAmong } from "./erased-at-origin";
import type { ItemInput } from "./input";

interface Drafted {
  draft: Draft;
  key: string;
  notes: Reason[];
}

/** Takes each item through the gate, in order. What has no date of its own is dated `startedAt`. */
export async function importItems(
  ledger: Ledger,
  items: ItemInput[],
  destination: Destination & { startedAt: Date },
): Promise<Entry[]> {
  if (items.length === 0) return [];
  const { context } = ledger;
  const kinds = await kindsOf(context);
  const erased = await erasedAmong(
    context,
    items.flatMap((item) => item.formerId ?? []),
  );
  const drafted = items.map(({ formerId = "", ...item }) => ({
    item,
    made: erased.has(formerId) ? ERASED_FATE : draftItem(ledger, item, kinds, destination),
  }));
  const valid = drafted.flatMap(({ made }) => ("draft" in made ? made : []));
  const known = await knownKeys(
    context.db,
    valid.map(({ key }) => key),
  );
  const drafts = valid.filter(({ key }) => !known.has(key)).map(({ draft }) => draft);
  const surroundings = await loadSurroundings(context, drafts, destination.stores);

  async function fateOf({ draft, key, notes }: Drafted): Promise<Fate> {
    const { kind, version } = draft.memory;
    if (known.has(key)) return { ...REPEATED, kind };
    const { outcome, id, reasons } = await passGate(ledger, draft, surroundings);
    if (reasons.some(({ code }) => code === ERASED_REASON.code)) return { ...ERASED_FATE, kind };
    const fate = { outcome, kind, reasons: [...reasons, ...notes] };
    if (!id || outcome === "refused" || outcome === "session_only") return { ...fate, text: version.text };
    return { ...fate, key, targetId: id, addedIds: outcome === "duplicate" ? [] : [version.id] };
  }

  const entries: Entry[] = [];
  for (const { item, made } of drafted) {
    const text = "draft" in made ? made.draft.memory.version.text : item.text;
    // One that could not be placed has not met the gate, and its entry keeps its text.
    const place = { agentId: destination.agent?.id, subject: item.subject ?? destination.subject ?? null };
    const fate = "draft" in made ? await fateOf(made) : await withoutErased(context, place, made);
    entries.push({ type: "memory", source: item.source, ...(text !== item.text && { text }), ...fate });
  }
  return entries;
}

function draftItem(
  { context }: Ledger,
  item: ItemInput,
  kinds: Kind[],
  destination: Destination & { startedAt: Date },
): Drafted | Fate {
  const named = item.kind?.toLowerCase() ?? DEFAULT_KIND;
  const policy = kinds.find(({ name }) => name === named) ?? kindNamed(kinds, DEFAULT_KIND);
  const subject = item.subject ?? destination.subject;
  const usualStore = item.store ?? (subject ? PRIVATE_STORE : policy.defaultStore);
  const write = {
    ...item,
    subject,
    kind: policy.name,
    project: item.project ?? destination.project,
    store: storeFor(destination, usualStore),
    evidence: "imported",
    observedAt: item.observedAt ?? destination.startedAt,
  } as const;
  const notes: Reason[] = [];
  if (policy.name !== named)
    notes.push({ code: "unknown_kind", message: `The team has no such kind, so it is a ${DEFAULT_KIND}.` });
  if (usualStore === PRIVATE_STORE && !destination.agent && !destination.store) notes.push(NO_AGENT);

  try {
    const draft = draftOf(context, write, {
      kinds,
      stores: destination.stores,
      session: undefined,
      sources: [],
    });
    const { storeId, project, kind, version } = draft.memory;
    // With the importer in it, a repeat tells nothing of other people's proposals.
    const place = [context.actor.ownerId, storeId, project, subject];
    const key = digestOf(
      place,
      kind,
      version.text,
      version.anchors,
      kind === HISTORY_KIND && item.observedAt,
    );
    // The store was chosen for it, so it is no deliberate sharing of something recalled.
    return { draft: { ...draft, namesStore: destination.store !== undefined }, key, notes };
  } catch (error) {
    return { ...refusalFor(error), kind: policy.name, text: scrub(item.text) };
  }
}
