import { reachableStores } from "../../packages/engine/src/access/reachable-stores";
import { transact } from "../../packages/engine/src/context";
import { digestOf } from "../../packages/engine/src/ids";
import { kindsOf } from "../../packages/engine/src/kinds/kinds";
import { draftOf } from "../../packages/engine/src/memories/draft";
import { Ledger } from "../../packages/engine/src/memories/ledger";
import type { MemoryRecord } from "../../packages/engine/src/memories/record";
import { approval } from "../../packages/engine/src/memories/trust";
import { openProposal } from "../../packages/engine/src/proposals/open-proposal";
import { addDays } from "../../packages/engine/src/time";
import { factAt } from "../lib/corpus";
import { inBulk } from "./in-bulk";
import type { Team } from "./team";

const AT_ONCE = 2_000;
const TABLES = [
  "memory",
  "memory_version",
  "memory_state",
  "proposal",
  "audit_event",
  "search_entry",
  "posting",
];

/** A larger database serves keyword recall alone. It has no history, no vectors and no claims. */
export const LARGEST_IN_FULL = 100_000;

/** Beside `size` active memories stand 2% more, which wait for review or are archived. */
export const factsIn = (size: number): number => Math.round(size * 1.02);

/** The engine drafts and commits each memory as it would a write. Only the gate's checks are left out. */
export async function seedMemories({ lead, agents }: Team, size: number): Promise<void> {
  const today = new Date();
  const kinds = await kindsOf(lead);
  const stores = await Promise.all(agents.map(reachableStores));
  const oldestFirst = Array.from({ length: factsIn(size) }, (_, index) => ({
    index,
    age: factAt(index).ageDays,
  }))
    .sort((first, second) => second.age - first.age)
    .map(({ index }) => index);

  const commit = (indexes: number[]): Promise<void> =>
    transact(lead, async ({ db }) => {
      // One ledger serves many writers and days, so its context is changed under it.
      const ledger = new Ledger({ ...lead, db });
      for (const index of indexes) {
        const { text, kind, store, project, subject, agent, ageDays } = factAt(index);
        const writtenAt = addDays(today, -ageDays);
        Object.assign(ledger.context, { actor: agents[agent]?.actor, now: () => writtenAt });
        const setting = { kinds, stores: stores[agent] ?? [], session: undefined, sources: [] };
        const input = { text, kind, store, project, subject };
        const memory =
          size > LARGEST_IN_FULL
            ? draftUnread(ledger.context, input, setting)
            : draftOf(ledger.context, input, setting).memory;
        const isShared = store !== "private";

        if (index >= size && index % 2 === 0 && isShared) {
          propose(ledger, memory);
        } else if (index % 10 === 0 && isShared) {
          propose(ledger, memory);
          Object.assign(ledger.context, { actor: lead.actor });
          approve(ledger, memory);
        } else {
          ledger.add(memory, { action: "write.stored", detail: { reasons: [] } });
          ledger.amend(memory, { status: "active", admittedAt: writtenAt });
          if (index >= size) ledger.change(memory, { status: "archived" }, { action: "memory.archived" });
        }
      }
      await ledger.commit();
    });

  await inBulk(lead.db, TABLES, async () => {
    for (let from = 0; from < oldestFirst.length; from += AT_ONCE)
      await commit(oldestFirst.slice(from, from + AT_ONCE));
  });
}

/** Reading a text for its claim, dates and fingerprint takes most of the time, and recall uses none of them. */
function draftUnread(...[context, input, setting]: Parameters<typeof draftOf>): MemoryRecord {
  const { memory } = draftOf(context, { ...input, text: "…", multiValued: true }, setting);
  Object.assign(memory.version, { text: input.text, multiValued: false });
  return { ...memory, fingerprint: digestOf(input.text) };
}

function propose(ledger: Ledger, memory: MemoryRecord): void {
  ledger.add(memory, { action: "write.pending", detail: { reasons: [] } });
  openProposal(ledger, memory.version, undefined);
}

function approve(ledger: Ledger, memory: MemoryRecord): void {
  const { actor, now } = ledger.context;
  Object.assign(ledger.proposals.at(-1) ?? {}, {
    status: "approved",
    decidedById: actor.id,
    decidedAt: now(),
  });
  ledger.change(
    memory,
    { status: "active", admittedAt: now(), ...approval(now()) },
    { action: "proposal.approved" },
  );
}
