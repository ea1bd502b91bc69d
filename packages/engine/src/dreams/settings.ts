import type { DreamSettings, System } from "../context";

/** The time stays under the five minutes after which most HTTP clients give up. */
export const DREAM_DEFAULTS: DreamSettings = { hour: 3, maxSeconds: 240, maxTokens: 200_000 };

export function dreamSettings({ dreams }: System): DreamSettings {
  return dreams ?? DREAM_DEFAULTS;
}
