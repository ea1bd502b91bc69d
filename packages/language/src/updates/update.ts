import { claimIn } from "./claim";
import type { Update } from "./types";

/** Whether `later` makes `earlier` untrue. */
export function updateOf(later: string, earlier: string): Update | undefined {
  const [now, before] = [claimIn(later), claimIn(earlier)];
  if (!now || !before || now.entity !== before.entity || now.attribute !== before.attribute) return undefined;
  if (now.value === before.value) return undefined;
  return { certain: true, topic: now.entity, from: before.value, to: now.value };
}
