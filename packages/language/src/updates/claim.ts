import type { Claim } from "./types";

const POSSESSIVE = /^([\w ]{1,60})'s ([\w ]{1,60}?) is ([^,;]{1,80}?)\.?$/;

/** The one thing that a single statement claims. */
export function claimIn(text: string): Claim | undefined {
  const [, entity, attribute, value] = POSSESSIVE.exec(text) ?? [];
  return entity && attribute && value ? { entity, attribute, value, multiValued: false } : undefined;
}
