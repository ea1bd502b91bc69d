import type { Change } from "@memwarden/language/updates/types";
import type { AnyContext } from "../context";
import type { Grounds } from "../findings/finding";
import type { NewFinding } from "../findings/save-findings";
import type { Route } from "../findings/types";
import type { MemoryRecord } from "../memories/record";
import { clearReversed } from "./clear-reversed";
import { dependantsOf } from "./dependants";
import { loadMentions } from "./mentions";
import { reachOf, storesReading } from "./stores-reading";
import { VAGUE_WARNING, warningAbout } from "./warnings";

/** A change to one memory that puts others in doubt. */
export interface Upheaval {
  cause: Extract<Grounds, { type: "suspect" }>["cause"];
  memory: MemoryRecord;
  /** What says how things stand now. After an edit or an announcement, that is the memory itself. */
  successor?: MemoryRecord;
  change?: Change;
  /** The memory was a mistake in the record, and no value has changed. Only what was derived from it is in doubt. */
  byLinksAlone?: boolean;
}

/** The findings for all that rested on what changed: by mentioning the old value, or through `dependsOn`. */
export async function spreadDoubt(context: AnyContext, upheavals: Upheaval[]): Promise<NewFinding[]> {
  const findings: NewFinding[] = [];
  const readersByStore = new Map<string, string[]>();
  for (const upheaval of await consequential(context, upheavals)) {
    const { memory, successor, cause } = upheaval;
    const readers = readersByStore.get(memory.storeId) ?? (await storesReading(context, memory));
    readersByStore.set(memory.storeId, readers);

    await clearReversed(context, upheaval);
    const mentions = upheaval.byLinksAlone ? [] : await loadMentions(context, upheaval, readers);
    const sources = cause === "announced" ? mentions : [memory, ...mentions];
    const dependants = await dependantsOf(context, sources, { exceptId: successor?.id });
    findings.push(
      ...mentions.map((one) => doubt(one, upheaval, { via: "mention" }, readers)),
      ...dependants.map(({ memory, throughId }) =>
        doubt(memory, upheaval, { via: "dependency", throughId }, readers),
      ),
    );
  }
  return findings;
}

/** Undoing an import withdraws thousands of memories, and few have anything derived from them. */
async function consequential({ db }: AnyContext, upheavals: Upheaval[]): Promise<Upheaval[]> {
  const ids = upheavals.flatMap(({ byLinksAlone, memory }) => (byLinksAlone ? memory.id : []));
  if (ids.length < 2) return upheavals;
  const links = await db.dependency.groupBy({ by: "sourceId", where: { sourceId: { in: ids } } });
  const sources = new Set(links.map((link) => link.sourceId));
  return upheavals.filter(
    ({ byLinksAlone, successor, memory }) => !byLinksAlone || successor || sources.has(memory.id),
  );
}

export function doubt(
  dependant: MemoryRecord,
  upheaval: Upheaval,
  route: Route,
  readers: string[],
): NewFinding {
  const { cause, memory, successor, change } = upheaval;
  const { mayName, mayFlag } = reachOf(memory, dependant, readers);
  const { topic, from, to } = (mayName && change) || {};
  return {
    memory: dependant,
    grounds: { type: "suspect", cause, topic, from, to, ...route },
    counterpartId: memory.id,
    matter: cause === "edited" ? [memory.versionId] : successor ? [successor.id] : [memory.id, cause],
    ...(mayFlag && { warning: mayName ? warningAbout(upheaval) : VAGUE_WARNING }),
    successorId: mayName ? successor?.id : undefined,
  };
}
