import type { Context } from "../context";
import { DEFAULT_KINDS } from "../kinds/default-kinds";
import { draftOf, type WriteInput } from "../memories/draft";
import type { MemoryRecord } from "../memories/record";

export const NOW = new Date("2026-09-01");

/** An active memory that is in no database, for tests of the pure rules. */
export function sampleMemory(input: WriteInput, columns: Partial<MemoryRecord> = {}): MemoryRecord {
  const actor = { type: "agent", id: "agt", teamId: "team", ownerId: "usr", name: "a" };
  const { memory } = draftOf(
    { actor, now: () => NOW, trigger: "test" } as Context,
    { store: "team", ...input },
    {
      kinds: DEFAULT_KINDS.map((kind) => ({ ...kind, teamId: "team" })),
      stores: [{ id: "sto", name: "team", agent: null, access: "write", decides: false }],
      session: undefined,
      sources: [],
    },
  );
  return { ...memory, status: "active", admittedAt: NOW, ...columns };
}
