import { normalize } from "../../text/normalize";
import type { Change, Claim, Update } from "../types";

const CLAIM = /^([^的,]{1,20})的([^的,]{1,10})是([^,。?]{1,60})。?$/;
const MOVE = /^([^,]{0,20})从([^,]{1,30})(?:迁移到|换成)了?([^,。?]{1,30})。?$/;

export function chineseClaimIn(text: string): Claim | undefined {
  const [, entity, attribute, value] = CLAIM.exec(normalize(text)) ?? [];
  return entity && attribute && value ? { entity, attribute, value, multiValued: false } : undefined;
}

export function chineseUpdateOf(later: string, earlier: string): Update | undefined {
  const [now, before] = [chineseClaimIn(later), chineseClaimIn(earlier)];
  if (!now || now.entity !== before?.entity || now.attribute !== before.attribute) return undefined;
  return now.value === before.value ? undefined : { from: before.value, to: now.value, certain: false };
}

export function chineseChangeIn(text: string): Change | undefined {
  const [, topic, from, to] = MOVE.exec(normalize(text)) ?? [];
  return from && to ? { topic: topic?.trim() || undefined, from: from.trim(), to: to.trim() } : undefined;
}

export function isSpokenOfAsGone(text: string, value: string): boolean {
  return chineseChangeIn(text)?.from === value;
}
