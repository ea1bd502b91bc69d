import type { Access, Store } from "@memwarden/db";
import { requirePerson } from "../access/permissions";
import { visibleAgents } from "../access/visibility";
import type { Context } from "../context";
import { withStatus } from "../memories/record";

export interface SharedStoreView extends Store {
  memories: number;
  grants: {
    id: string;
    access: Access;
    kinds: string[];
    role: string | null;
    agent: { id: string; name: string } | null;
  }[];
  reviewers: { id: string; name: string }[];
}

export async function listSharedStores(context: Context): Promise<SharedStoreView[]> {
  requirePerson(context, "read");
  const { db, actor } = context;
  const named = { select: { id: true, name: true } };
  const stores = await db.store.findMany({
    where: { teamId: actor.teamId, agentId: null },
    include: {
      grants: {
        where: { OR: [{ agentId: null }, { agent: visibleAgents(actor) }] },
        select: { id: true, access: true, kinds: true, role: true, agent: named },
        orderBy: [{ role: "asc" }, { agentId: "asc" }],
      },
      reviewers: { select: { membership: { select: { user: named } } } },
      _count: { select: { memories: { where: withStatus("active", context.now()) } } },
    },
    orderBy: { id: "asc" },
  });
  return stores.map(({ _count, reviewers, ...store }) => ({
    ...store,
    memories: _count.memories,
    reviewers: reviewers.map((reviewer) => reviewer.membership.user),
  }));
}
