import { HISTORY_KIND } from "../kinds/default-kinds";
import { contradict } from "../memories/claims";
import type { Ledger } from "../memories/ledger";
import { isSuspect, type MemoryRecord, statusOf } from "../memories/record";
import { VAGUE_WARNING } from "./warnings";

const CAUSES = { superseded: "replaced", archived: "withdrawn", expired: "expired" } as const;

/** A source can fall between an agent's reading it and writing what follows from it. */
export function inheritDoubt(ledger: Ledger, memory: MemoryRecord, source: MemoryRecord): void {
  const status = statusOf(source, ledger.context.now());
  const hasFallen = status === "superseded" || status === "archived" || status === "expired";
  if (!(hasFallen || isSuspect(source)) || memory.kind === HISTORY_KIND || contradict(memory, source)) return;
  ledger.findings.push({
    memory,
    grounds: {
      type: "suspect",
      cause: hasFallen ? CAUSES[status] : "doubted",
      via: "dependency",
      throughId: source.id,
    },
    counterpartId: source.id,
    matter: [source.id, "inherited"],
    warning: VAGUE_WARNING,
  });
}
