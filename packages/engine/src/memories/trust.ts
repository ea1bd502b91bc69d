import type { Evidence, Memory } from "@memwarden/db";
import { EVIDENCE } from "../vocabulary";

export const APPROVED_CONFIDENCE = 0.98;

const CONFIDENCE_CAP: Record<Evidence, number> = {
  user_stated: 0.95,
  observed: 0.8,
  imported: 0.7,
  inferred: 0.6,
};

export interface Trusted {
  approvedAt: Date | null;
  confidence: number;
  version: { evidence: Evidence };
}

export function isWeakerEvidence(first: Evidence, second: Evidence): boolean {
  return EVIDENCE.indexOf(first) > EVIDENCE.indexOf(second);
}

/** Trust is a class of evidence, never the number. What a person approved ranks with what a user stated. */
function trustOf(memory: Trusted): Evidence {
  return memory.approvedAt ? "user_stated" : memory.version.evidence;
}

export function isLessTrusted(first: Trusted, second: Trusted): boolean {
  return isWeakerEvidence(trustOf(first), trustOf(second));
}

/** What a claim is worth: capped by its evidence, and by the weakest memory that it was derived from. */
export function capTrust(
  claimed: { evidence: Evidence; confidence?: number },
  sources: Trusted[],
): { evidence: Evidence; confidence: number } {
  const evidence = sources
    .map(trustOf)
    .reduce((weakest, next) => (isWeakerEvidence(next, weakest) ? next : weakest), claimed.evidence);
  const limits = [claimed.confidence ?? 1, ...sources.map((source) => source.confidence)];
  // Rounded, because a tiny number times its decay underflows in PostgreSQL, which fails the whole query.
  return { evidence, confidence: Number(Math.min(CONFIDENCE_CAP[evidence], ...limits).toFixed(6)) };
}

/** What a person's approval or confirmation does to a memory. */
export function approval(now: Date): Pick<Memory, "approvedAt" | "confidence" | "lastVerifiedAt"> {
  return { approvedAt: now, confidence: APPROVED_CONFIDENCE, lastVerifiedAt: now };
}
