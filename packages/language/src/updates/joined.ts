import { optionsIn, rivalAmong } from "./english/options";
import type { Change } from "./types";

/** The one change that a text's clauses tell of. "We dropped A. We now use B" gives its two ends apart. */
export function joined(changes: Change[]): Change | undefined {
  const change = changes.find(({ from }) => from) ?? changes[0];
  if (!change || change.to) return change;
  const old = optionsIn(change.from ?? "");
  const next = changes.find(
    ({ topic, to }) => to && (topic === change.topic || rivalAmong(optionsIn(to), old)),
  );
  return { ...change, topic: change.topic ?? next?.topic, to: next?.to };
}
