import { addDays, DAY_MS, earliest, latest } from "../time";

/** Below this a memory counts as faded: two half-lives after full confidence. */
export const FADED_STRENGTH = 0.25;

export interface Decaying {
  confidence: number;
  lastVerifiedAt: Date;
  lastUsedAt: Date | null;
}

/** Use moves this forward by one half-life at most. Only a verification moves it further. */
function ageStart({ lastVerifiedAt, lastUsedAt }: Decaying, halfLifeDays: number): Date {
  const renewed = earliest(lastUsedAt ?? lastVerifiedAt, addDays(lastVerifiedAt, halfLifeDays));
  return latest(lastVerifiedAt, renewed);
}

export function strengthAt(memory: Decaying, halfLifeDays: number | null, at: Date): number {
  if (halfLifeDays === null) return memory.confidence;
  const ageDays = Math.max(0, at.getTime() - ageStart(memory, halfLifeDays).getTime()) / DAY_MS;
  return memory.confidence * 0.5 ** (ageDays / halfLifeDays);
}

/** When it fades if nobody uses or confirms it. */
export function fadesAt(memory: Decaying, halfLifeDays: number | null): Date | null {
  if (halfLifeDays === null) return null;
  const halvings = Math.log2(Math.max(1, memory.confidence / FADED_STRENGTH));
  return addDays(ageStart(memory, halfLifeDays), halvings * halfLifeDays);
}
