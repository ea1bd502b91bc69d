import type { Kind, MemoryVersion } from "@memwarden/db";
import { expiryIn } from "@memwarden/language/dates/expiry";
import type { Moment } from "@memwarden/language/dates/moment";
import { startIn } from "@memwarden/language/dates/start";
import { z } from "zod";
import { forKind, PRIVATE_STORE, type ReachableStore } from "../access/reachable-stores";
import { scopeOf } from "../access/scope";
import { writableStore } from "../access/writable-store";
import type { AnyContext } from "../context";
import { EngineError } from "../errors";
import { commit, id, label, scopeFields, time, timeZone } from "../fields";
import type { Draft } from "../gate/check";
import { newId } from "../ids";
import { DEFAULT_KIND, HISTORY_KIND } from "../kinds/default-kinds";
import { kindNamed } from "../kinds/kinds";
import { scrub } from "../scrub";
import type { OpenSession } from "../sessions/open-session";
import { addDays, earliest } from "../time";
import { EVIDENCE } from "../vocabulary";
import { cleanContent, contentFields, type FileLabels } from "./content";
import type { MemoryRecord } from "./record";
import { approval, capTrust } from "./trust";
import { columnsFrom, versionStamp } from "./versions";

export const writeInput = z.object({
  ...contentFields,
  ...scopeFields,
  kind: label.optional().describe("One of the team's kinds; `fact` by default"),
  store: label.optional().describe("`private`, or a store's name or id; the kind's default otherwise"),
  evidence: z.enum(EVIDENCE).optional().describe("`observed` by default. It caps the confidence"),
  confidence: z.number().min(0).max(1).optional(),
  sessionId: id.optional(),
  model: label.optional(),
  trigger: label.optional().describe("What prompted the write"),
  observedAt: time.optional().describe("When it became true; now by default"),
  expiresAt: time.optional().describe("By default, the end of the period that the text names, if any"),
  timeZone: timeZone.optional().describe("For dates such as `next week` in the text; the session's, or UTC"),
  commit: commit
    .optional()
    .describe("The commit that was checked out, against which its anchors are checked"),
  dependsOn: z.array(id).max(50).optional().describe("Ids of the memories that it was derived from"),
});
export type WriteInput = z.infer<typeof writeInput>;

export interface Setting {
  kinds: Kind[];
  stores: ReachableStore[];
  session: OpenSession | undefined;
  sources: MemoryRecord[];
}

/** The memory that a write would make, before the gate has judged it. */
export function draftOf(
  context: AnyContext,
  input: WriteInput & FileLabels,
  { kinds, stores, session, sources }: Setting,
): Draft {
  const { actor } = context;
  const now = context.now();
  const policy = kindNamed(kinds, input.kind ?? DEFAULT_KIND);
  const place = { teamId: actor.teamId, ...scopeOf(session ?? input) };
  const store = writableStore(
    context,
    stores,
    input.store ?? (place.subject ? PRIVATE_STORE : policy.defaultStore),
  );
  const { content, secrets } = cleanContent(input);
  const observedAt = eventTime(input.observedAt, now);

  const zone = input.timeZone ?? session?.timeZone ?? null;
  const period = periodOf(content.text, policy, { at: observedAt, timeZone: zone ?? "UTC" });

  const version: MemoryVersion = {
    ...versionStamp(context),
    ...content,
    ...capTrust({ evidence: input.evidence ?? "observed", confidence: input.confidence }, sources),
    memoryId: newId("mem"),
    number: 1,
    observedAt,
    timeZone: zone,
    since: period.since,
    expiresAt: input.expiresAt ?? period.expiresAt,
    commit: input.commit ?? null,
    model: scrub(input.model),
    trigger: scrub(input.trigger ?? context.trigger),
    sessionId: session?.id ?? null,
  };
  const memory: MemoryRecord = {
    ...place,
    ...columnsFrom(place, version),
    id: version.memoryId,
    storeId: store.id,
    kind: policy.name,
    layer: policy.layer,
    status: "pending",
    authorId: actor.id,
    ownerId: actor.ownerId,
    admittedAt: null,
    approvedAt: null,
    validTo: null,
    lastObservedAt: observedAt,
    supersededById: null,
    heldById: null,
    lastVerifiedAt: observedAt,
    lastUsedAt: null,
    useCount: 0,
    createdAt: now,
    updatedAt: now,
    version,
    policy,
    store: { name: store.name, agent: store.agent },
    heldBy: null,
    holds: [],
    findings: [],
    counterparts: [],
    // A person's own write counts as approved where that credential could approve it.
    ...(store.decides && approval(now)),
  };
  return {
    memory,
    store: forKind(store, policy.name),
    secrets,
    namesStore: input.store !== undefined,
    sources,
  };
}

/** When a statement holds, as far as its words or its kind tell. What happened stays true. */
function periodOf(text: string, policy: Kind, said: Moment): Pick<MemoryVersion, "since" | "expiresAt"> {
  const lifetime = policy.lifetimeDays ? addDays(said.at, policy.lifetimeDays) : null;
  if (policy.name === HISTORY_KIND) return { since: null, expiresAt: lifetime };
  return { since: startIn(text, said) ?? null, expiresAt: expiryIn(text, said) ?? lifetime };
}

/** A value dated in the future would outrank every true update until then. A day allows for clocks and zones. */
function eventTime(observedAt: Date | undefined, now: Date): Date {
  if (observedAt && observedAt > addDays(now, 1)) {
    throw new EngineError(
      "BAD_REQUEST",
      '"observedAt" is in the future. Give the time at which it was observed.',
    );
  }
  return earliest(observedAt ?? now, now);
}
