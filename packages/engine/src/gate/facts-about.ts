import { meansTheSame } from "@memwarden/language/text/same-meaning";
import { claimsDiffer } from "../memories/claims";
import type { MemoryRecord } from "../memories/record";
import { ruleOnClaim } from "../memories/ruling";
import { SECRET_MARK } from "../sensitive/secrets";
import type { Draft, Facts } from "./check";
import { likeness } from "./checks/withdrawn";
import type { Familiar } from "./familiar";
import type { Surroundings } from "./surroundings";

export function factsAbout(draft: Draft, surroundings: Surroundings): Facts {
  const { now, writerId, neighbourhood, passages, rejections, served } = surroundings;
  const { memory, store } = draft;
  // A person reaches many private stores, but one agent's memory says nothing about another's.
  const neighbours = neighbourhood.of(memory);
  const known = neighbours.filter(
    (other) =>
      !memory.version.absorbs.includes(other.versionId) &&
      (other.admittedAt !== null || other.authorId === writerId) &&
      (!other.store.agent || other.storeId === store.id || other.store.agent.id === writerId),
  );
  const restated = (as: Familiar["as"]): MemoryRecord[] => {
    const ids = (surroundings.restated.get(memory.id) ?? [])
      .filter((one) => one.as === as)
      .map((one) => one.id);
    return known.filter((other) => ids.includes(other.id));
  };
  const near = surroundings.near.get(memory.id);
  const reworded = known.filter(
    (other) =>
      !claimsDiffer(memory, other) &&
      meansTheSame(memory.version.text, other.version.text, near?.get(other.id) ?? 0),
  );
  return {
    ...draft,
    erased: surroundings.erased,
    secrets: secretsOf(draft, surroundings),
    now,
    known,
    reworded,
    passages,
    isLikeHidden: neighbours.some(
      (other) =>
        other.status === "quarantined" &&
        !other.store.agent &&
        !known.includes(other) &&
        likeness(memory, other),
    ),
    rejections,
    served,
    echoed: [...restated("served"), ...reworded.filter((other) => served.has(other.id))],
    restatedRules: restated("rule"),
    guardedTopics: surroundings.guardedTopics.get(memory.version.id) ?? [],
    ruling: ruleOnClaim(memory, known, now),
  };
}

function secretsOf({ secrets, memory }: Draft, { droppedAtDoor }: Surroundings): string[] {
  const isAffected = droppedAtDoor.length > 0 && JSON.stringify(memory.version).includes(SECRET_MARK);
  return isAffected ? [...new Set([...secrets, ...droppedAtDoor])] : secrets;
}
