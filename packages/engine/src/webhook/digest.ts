import type { Prisma, Webhook } from "@memwarden/db";
import type { System } from "../context";

const SAMPLES = 3;

export interface Digest {
  team: string;
  /** The newest proposal that it covers. */
  newestId: string;
  /** How many no earlier digest has covered. The rest describes the whole queue. */
  fresh: number;
  oldestAt: Date;
  waiting: { store: string | null; author: string }[];
  samples: string[];
}

/** The team's queue, unless digests have covered all of it. */
export async function readDigest(
  { db }: System,
  { teamId, announcedId }: Webhook,
): Promise<Digest | undefined> {
  const pending = { teamId, status: "pending" } satisfies Prisma.ProposalWhereInput;
  const uncovered = { ...pending, id: { gt: announcedId ?? "" } };
  const { _max, _count } = await db.proposal.aggregate({
    where: uncovered,
    _max: { id: true },
    _count: true,
  });
  if (!_max.id) return undefined;

  const waiting = await db.proposal.findMany({
    where: pending,
    select: {
      createdAt: true,
      memory: { select: { store: { select: { name: true } } } },
      version: { select: { authorName: true } },
    },
    orderBy: { createdAt: "asc" },
  });
  // A channel has more readers than a private store, or than what is known about one person.
  const samples = await db.proposal.findMany({
    where: {
      ...uncovered,
      memory: { store: { agentId: null }, subject: null, status: { notIn: ["quarantined", "erased"] } },
    },
    select: { version: { select: { text: true } } },
    orderBy: { id: "asc" },
    take: SAMPLES,
  });
  const team = await db.team.findUniqueOrThrow({ where: { id: teamId }, select: { name: true } });
  const [oldest] = waiting;
  return (
    oldest && {
      team: team.name,
      newestId: _max.id,
      fresh: _count,
      oldestAt: oldest.createdAt,
      waiting: waiting.map(({ memory, version }) => ({
        store: memory.store.name,
        author: version.authorName,
      })),
      samples: samples.map(({ version }) => version.text),
    }
  );
}
