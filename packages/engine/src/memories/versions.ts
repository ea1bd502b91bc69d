import type { Memory, MemoryVersion } from "@memwarden/db";
import type { Scope } from "../access/scope";
import type { AnyContext } from "../context";
import { flagsFor, reasonsOf } from "../gate/reasons";
import { newId } from "../ids";
import { lookupKeys } from "./claims";
import type { MemoryRecord } from "./record";

type Stamp = Pick<
  MemoryVersion,
  | "id"
  | "agentId"
  | "userId"
  | "authorName"
  | "keyId"
  | "tool"
  | "trigger"
  | "changesetId"
  | "absorbs"
  | "reasons"
  | "createdAt"
>;

/** Who writes a version comes from the credential, never from the request. */
export function versionStamp({ actor, trigger, now, changesetId }: AnyContext): Stamp {
  const isAgent = actor.type === "agent";
  return {
    id: newId("ver"),
    agentId: isAgent ? actor.id : null,
    userId: actor.type === "person" ? actor.id : null,
    authorName: actor.name,
    keyId: actor.keyId ?? null,
    tool: isAgent ? (actor.tool ?? null) : null,
    trigger,
    changesetId: changesetId ?? null,
    absorbs: [],
    reasons: [],
    createdAt: now(),
  };
}

type VersionColumns = Pick<
  Memory,
  "versionId" | "fingerprint" | "claimKey" | "confidence" | "validFrom" | "expiresAt" | "flags"
>;

/** The columns of a memory that follow from its current version. */
export function columnsFrom(place: Scope & { teamId: string }, version: MemoryVersion): VersionColumns {
  return {
    versionId: version.id,
    ...lookupKeys(place, version),
    confidence: version.confidence,
    validFrom: version.since ?? version.observedAt,
    expiresAt: version.expiresAt,
    flags: flagsFor(reasonsOf(version)),
  };
}

/** The memory as it would be with another version current. Nothing is changed. */
export function withVersion(memory: MemoryRecord, version: MemoryVersion): MemoryRecord {
  return { ...memory, ...columnsFrom(memory, version), version };
}
