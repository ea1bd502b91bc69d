import { TEAM_STORE } from "../access/reachable-stores";
import { HISTORY_KIND, PREFERENCE_KIND } from "../kinds/default-kinds";
import { clashOf, givenKey, hasSameValue, isLater, saysTheSame } from "../memories/claims";
import type { Ledger } from "../memories/ledger";
import { loadMemoriesInOrder } from "../memories/load-in-order";
import { flagsOf, type MemoryRecord } from "../memories/record";
import { capTrust } from "../memories/trust";
import { latest } from "../time";
import { add, draftAll } from "./add";
import { turnsBehind } from "./cite";
import { consider, wasConsidered } from "./considered";
import type { Dreaming, NewChange } from "./dreaming";
import { isPersonal } from "./wording/personal";

const MIN_AGENTS = 2;

/** Proposes to the team what several agents have each learnt on their own. */
export async function suggestPatterns(dreaming: Dreaming): Promise<void> {
  const { context } = dreaming;
  const groups = await context.db.$queryRaw<{ key: string; ids: string[] }[]>`
    SELECT coalesce(m."claimKey" || lower(v.value), m.fingerprint) AS key, array_agg(m.id ORDER BY m.id) AS ids
    FROM memory m JOIN store s ON s.id = m."storeId" JOIN memory_version v ON v.id = m."versionId"
    WHERE m."teamId" = ${context.actor.teamId} AND s."agentId" IS NOT NULL AND m.status = 'active' AND m.layer = 'long_term'
      AND m.subject IS NULL AND m.kind NOT IN (${PREFERENCE_KIND}, ${HISTORY_KIND})
    GROUP BY key HAVING count(DISTINCT m."storeId") >= ${MIN_AGENTS} ORDER BY key`;
  for (const { key, ids } of groups) {
    if (!(await dreaming.goesOn())) return;
    if (await wasConsidered(context, [["suggested", key]])) continue;
    await dreaming.step(context, async (ledger) => {
      const pattern = patternAmong(await loadMemoriesInOrder(ledger.context.db, ids), context.now());
      return pattern && (await consider(ledger.context, [["suggested", key]]))
        ? suggest(ledger, pattern)
        : [];
    });
  }
}

type Pattern = [MemoryRecord, ...MemoryRecord[]];

function patternAmong(memories: MemoryRecord[], now: Date): Pattern | undefined {
  const [first, ...rest] = memories.filter(
    (one) => flagsOf(one, now).length === 0 && !isPersonal(one.version.text),
  );
  if (!first) return undefined;
  const agrees = (other: MemoryRecord): boolean =>
    saysTheSame(first, other) ||
    (first.claimKey !== null && hasSameValue(first.version, other.version) && !clashOf(first, other));
  const pattern: Pattern = [first, ...rest.filter(agrees)];
  return new Set(pattern.map((one) => one.storeId)).size >= MIN_AGENTS ? pattern : undefined;
}

function isOvertakenBy(memory: MemoryRecord, other: MemoryRecord): boolean {
  return other.status === "active" && isLater(other, memory) && clashOf(memory, other) !== undefined;
}

async function suggest(ledger: Ledger, pattern: Pattern): Promise<NewChange[]> {
  const [{ kind, project, expiresAt, version }] = pattern;
  const claim = givenKey(pattern[0]) && {
    entity: version.entity ?? undefined,
    attribute: version.attribute ?? undefined,
    value: version.value ?? undefined,
    multiValued: version.multiValued,
  };
  const input = {
    ...claim,
    ...capTrust({ evidence: "user_stated" }, pattern),
    text: version.text,
    why: version.why ?? undefined,
    howToApply: version.howToApply ?? undefined,
    anchors: version.anchors,
    commit: version.commit ?? undefined,
    kind,
    store: TEAM_STORE,
    project: project ?? undefined,
    observedAt: pattern.map((one) => one.version.observedAt).reduce(latest),
    expiresAt: expiresAt ?? undefined,
  };
  const { drafts, surroundings } = await draftAll(ledger, [{ input }]);
  const changes: NewChange[] = [];
  for (const { draft } of drafts) {
    // Whatever became of it there, and whoever proposed it, the team has had this before it, or knows better.
    const isKnown = surroundings.neighbourhood
      .of(draft.memory)
      .some(
        (other) =>
          !other.store.agent && (saysTheSame(draft.memory, other) || isOvertakenBy(draft.memory, other)),
      );
    const turnIds = await turnsBehind(ledger.context, pattern);
    if (!isKnown) changes.push(...(await add(ledger, { type: "suggested", draft, turnIds }, surroundings)));
  }
  return changes;
}
