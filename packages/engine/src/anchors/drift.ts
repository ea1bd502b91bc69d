import { isMeant } from "@memwarden/language/anchors/plain-names";
import { namesAsCurrent } from "@memwarden/language/updates/reliance";
import { z } from "zod";
import { commit, id } from "../fields";
import type { Grounds } from "../findings/finding";
import { REFERENCE_KIND } from "../kinds/default-kinds";
import type { MemoryRecord } from "../memories/record";
import { scrub } from "../scrub";
import type { Anchored } from "./load-anchored";

const name = z.string().min(1).max(1_000).overwrite(scrub);

export const verdictsFields = {
  verdicts: z
    .array(
      z.object({
        id,
        verdict: z.enum(["intact", "changed", "renamed", "deleted"]),
        to: name.optional(),
        commit: commit.optional().describe("The latest commit that did it"),
      }),
    )
    .max(100_000)
    .describe("Leave out an anchor that could not be judged"),
  removed: z
    .array(z.object({ type: z.enum(["dependency", "script"]), name, path: name, commit }))
    .max(5_000)
    .describe("What a manifest once listed, and none lists now"),
};
type Verdicts = z.infer<z.ZodObject<typeof verdictsFields>>;

/** What became of one anchor of one memory. */
export type Drift = Pick<Extract<Grounds, { type: "anchor" }>, "anchor" | "verdict" | "to" | "commit"> & {
  memoryId: string;
  given: boolean;
};

export function driftsOf(memories: Anchored[], { verdicts, removed }: Verdicts): Drift[] {
  const byId = new Map(verdicts.map((one) => [one.id, one]));
  return memories.flatMap(({ id: memoryId, text, anchors }) => {
    const judged = anchors.flatMap(({ id, type, name, given }): Drift | [] => {
      const { verdict = "intact", to, commit } = byId.get(id) ?? {};
      return verdict === "intact" ? [] : { memoryId, anchor: { type, name }, given, verdict, to, commit };
    });
    const lowerText = text.toLowerCase();
    const named = removed.filter(
      ({ type, name }) =>
        lowerText.includes(name.toLowerCase()) &&
        !judged.some(({ anchor }) => anchor.name === name) &&
        isMeant(text, name, type) &&
        namesAsCurrent(text, name),
    );
    return [
      ...judged,
      ...named.map(
        ({ type, name, commit }): Drift => ({
          memoryId,
          anchor: { type, name },
          given: false,
          verdict: "deleted",
          commit,
        }),
      ),
    ];
  });
}

/** An edit to a file says nothing about a rule, a pointer to it, or a memory that may mean another repository's. */
export function bearsOn({ verdict, given }: Drift, memory: MemoryRecord): boolean {
  if (verdict !== "changed") return true;
  return memory.layer !== "permanent" && memory.kind !== REFERENCE_KIND && (given || memory.project !== null);
}

export function warningAbout({ anchor, verdict, to }: Drift): string {
  const happened = { changed: "has changed", renamed: `was renamed to ${to}`, deleted: "is gone" }[verdict];
  return `May be out of date: the ${anchor.type} ${anchor.name} ${happened}. Check the code before you rely on this.`;
}
