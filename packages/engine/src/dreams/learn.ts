import type { Session } from "@memwarden/db";
import { withAbsoluteDates } from "@memwarden/language/dates/absolute";
import { clipToTokens } from "@memwarden/language/text/tokens";
import { changeIn } from "@memwarden/language/updates/change";
import { PRIVATE_STORE, reachableStores, TEAM_STORE } from "../access/reachable-stores";
import type { Draft } from "../gate/check";
import { factsAbout } from "../gate/facts-about";
import type { Surroundings } from "../gate/surroundings";
import { DEFAULT_KIND } from "../kinds/default-kinds";
import { contradict, saysTheSame } from "../memories/claims";
import type { WriteInput } from "../memories/draft";
import type { Ledger } from "../memories/ledger";
import { hasExpired, isLive, type MemoryRecord } from "../memories/record";
import { capTrust, isWeakerEvidence } from "../memories/trust";
import { earliest } from "../time";
import { add, draftAll } from "./add";
import { isSavedIn, loadSaved } from "./already-saved";
import type { NewChange } from "./dreaming";
import { areIndependent, sightedElsewhere, wasServed } from "./independence";
import { revise } from "./revise";
import type { Lesson } from "./wording/lessons";
import { isPersonal } from "./wording/personal";

const LESSON_TOKENS = 1_000;

/** A lesson, with where and when it was said. */
export type Learned = Omit<Lesson, "turns"> & { session: Session; at: Date; turnIds: string[] };

type Drafted = Learned & { draft: Draft };

/** Saves what is new among one agent's lessons, and promotes what they confirm. The ledger acts as that agent. */
export async function learn(ledger: Ledger, learned: Learned[]): Promise<NewChange[]> {
  if (learned.length === 0) return [];
  const stores = await reachableStores(ledger.context);
  const team = stores.find((store) => store.name === TEAM_STORE && store.access !== "read");
  const now = ledger.context.now();
  const { drafts, surroundings } = await draftAll(
    ledger,
    learned
      .toSorted((first, second) => first.at.getTime() - second.at.getTime())
      .map((one) => ({ ...one, input: inputOf(one, now, team !== undefined) })),
  );

  const savedIn = await loadSaved(
    ledger.context,
    learned.map((one) => one.session),
  );
  const changes: NewChange[] = [];
  for (const lesson of drafts.filter(({ draft }) => !hasExpired(draft.memory, now))) {
    const { known } = factsAbout(lesson.draft, surroundings);
    const { memory } = lesson.draft;
    const same = known.find((other) => saysTheSame(memory, other) && accountsFor(other, lesson, now));
    if (same) {
      changes.push(...(await promote(ledger, same, lesson)));
      continue;
    }
    if (savedIn(lesson.session).some((saved) => isSavedIn(lesson.text, saved))) continue;
    // What contradicts the team's memory is news for the team, and no private matter.
    const correctsTeam = known.some(
      (other) => other.storeId === team?.id && isLive(other, now) && contradict(memory, other),
    );
    if (team && correctsTeam && isShareable(lesson)) {
      lesson.draft.store = team;
      Object.assign(memory, { storeId: team.id, store: { name: team.name, agent: null } });
    }
    changes.push(...(await save(ledger, lesson, surroundings)));
  }
  return changes;
}

function isShareable({ text, kind, session }: Learned): boolean {
  return !session.subject && kind !== "preference" && kind !== "profile" && !isPersonal(text);
}

/** A plain fact that nobody asked to keep stays private, so that dreams do not flood the review queue. */
function inputOf(lesson: Learned, now: Date, mayPropose: boolean): WriteInput {
  const { text, kind, evidence, why, session } = lesson;
  const said = { at: earliest(lesson.at, now), timeZone: session.timeZone ?? "UTC" };
  const concernsTeam = isShareable(lesson) && (kind !== DEFAULT_KIND || changeIn(text) !== undefined);
  return {
    text: withAbsoluteDates(clipToTokens(text, LESSON_TOKENS), said),
    why: why && withAbsoluteDates(clipToTokens(why, LESSON_TOKENS / 4), said),
    kind,
    evidence,
    store: mayPropose && concernsTeam ? undefined : PRIVATE_STORE,
    observedAt: said.at,
    model: session.model ?? undefined,
  };
}

/** A statement that was replaced, rejected or put away comes back only if it was made again afterwards. */
function accountsFor(known: MemoryRecord, { at }: Learned, now: Date): boolean {
  if (known.status === "pending" || isLive(known, now)) return true;
  return at <= (known.status === "superseded" && known.validTo ? known.validTo : known.updatedAt);
}

async function save(ledger: Ledger, lesson: Drafted, surroundings: Surroundings): Promise<NewChange[]> {
  const { draft, turnIds } = lesson;
  const { memory } = draft;
  if (lesson.firm) return add(ledger, { type: "recovered", draft, turnIds }, surroundings);

  const elsewhere = await sightedElsewhere(ledger.context, memory.fingerprint, lesson);
  if (!elsewhere) return [];
  Object.assign(memory.version, confirmedTrust(lesson));
  memory.confidence = memory.version.confidence;
  return add(ledger, { type: "promoted", draft, turnIds: [...elsewhere, ...turnIds] }, surroundings);
}

/** Two independent inferences are as good as one observation. */
function confirmedTrust({ evidence }: Learned): ReturnType<typeof capTrust> {
  return capTrust({ evidence: evidence === "user_stated" ? evidence : "observed" }, []);
}

/** Raises the trust of the agent's own memory, if the session came to it without having been told. */
async function promote(ledger: Ledger, memory: MemoryRecord, lesson: Learned): Promise<NewChange[]> {
  const { context } = ledger;
  const { session, turnIds, at } = lesson;
  const content = confirmedTrust(lesson);
  const gains =
    memory.store.agent && !memory.approvedAt && isWeakerEvidence(memory.version.evidence, content.evidence);
  if (!gains || !isLive(memory, context.now()) || (await wasServed(context, memory, session))) return [];

  const { sessionId } = memory.version;
  const origin = sessionId && (await context.db.session.findUnique({ where: { id: sessionId } }));
  // With no session on record, one that was open at the time may be where it came from.
  const isIndependent = origin
    ? areIndependent(origin, session)
    : memory.createdAt < session.createdAt || memory.createdAt > session.lastActiveAt;
  if (!isIndependent) return [];
  return revise(ledger, {
    type: "promoted",
    memory,
    content,
    confirmed: { turnIds, at: earliest(at, context.now()) },
  });
}
