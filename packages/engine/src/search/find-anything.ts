import { termsOf } from "@memwarden/language/text/terms";
import { clipToTokens } from "@memwarden/language/text/tokens";
import { z } from "zod";
import { requirePerson } from "../access/permissions";
import { ofVisibleAgents, visibleMemories } from "../access/visibility";
import { browseAgentsInput, pageOfAgents } from "../agents/browse-agents";
import { notePrivateReading } from "../audit/note-private-reading";
import type { Context, PersonContext } from "../context";
import { browseMemories, browseMemoriesInput } from "../memories/browse-memories";
import { memoryRecord, privateMemory, statusOf } from "../memories/record";
import { inOrder, searchField, wordFilters } from "../paging";
import { browseSessions, browseSessionsInput } from "../sessions/browse-sessions";
import { type SessionView, sessionRecord, sessionView } from "../sessions/session-view";
import { browseTraces, browseTracesInput } from "../traces/browse-traces";
import { searchTeam } from "./search-team";

const SHOWN = 5;
/** This many of the index's best are looked at for those that have every term. */
const CANDIDATES = 50;
const SHOWN_TOKENS = 80;
/** It may stand in a pasted address, or in a line of a log. */
const ID = /\b(mem|ses|trc|agt)_[\da-f]{6,32}\b/;

export const findInput = z.object({
  search: searchField.unwrap().min(1, "Give some words or an id to look for"),
});

export interface Found {
  id: string;
  text: string;
  /** Who wrote, ran or owns it. */
  by: string;
  at: Date;
  /** A memory's status, or a trace's door. */
  code?: string;
  /** The turn by which a session was found. */
  excerpt?: string;
}

const FINDERS = { mem: findMemories, ses: findSessions, trc: findTraces, agt: findAgents };

/** The few best memories, sessions, traces and agents for some words or an id. */
export async function findAnything(
  context: Context,
  { search }: z.infer<typeof findInput>,
): Promise<Record<"memories" | "sessions" | "traces" | "agents", Found[]>> {
  requirePerson(context, "read");
  const [id, itsPrefix] = ID.exec(search) ?? [];
  const find = async (prefix: keyof typeof FINDERS): Promise<Found[]> => {
    if (id && prefix !== itsPrefix) return [];
    const found = await FINDERS[prefix](context, id ?? search);
    return found.map((one) => ({ ...one, text: clipToTokens(one.text, SHOWN_TOKENS) }));
  };
  return {
    memories: await find("mem"),
    sessions: await find("ses"),
    traces: await find("trc"),
    agents: await find("agt"),
  };
}

/** The index answers at once for whole words. Half a word, or an id, takes the table's slower search. */
async function findMemories(context: PersonContext, search: string): Promise<Found[]> {
  const { db, actor } = context;
  const indexed = ID.test(search) ? [] : await withEveryTerm(context, search, "memories");
  if (indexed.length === 0) {
    const { items } = await browseMemories(context, browseMemoriesInput.parse({ search, pageSize: SHOWN }));
    return items.map(({ id, text, authorName, createdAt, status }) => ({
      id,
      text,
      by: authorName,
      at: createdAt,
      code: status,
    }));
  }
  // What was rejected, and a rule that waits, are in no index.
  const unindexed = await db.memory.findMany({
    where: {
      AND: [
        visibleMemories(actor),
        { OR: [{ status: "rejected" }, { status: "pending", layer: "permanent" }] },
        { version: { AND: wordFilters(search).map((text) => ({ text })) } },
      ],
    },
    select: { id: true },
    take: SHOWN,
  });
  const ids = [...new Set([...indexed, ...unindexed.map(({ id }) => id)])].slice(0, SHOWN);
  const memories = await db.memory.findMany({
    where: { ...visibleMemories(actor), id: { in: ids } },
    include: memoryRecord,
  });
  await notePrivateReading(context, memories.map(privateMemory));
  return inOrder(memories, ids).map((memory) => ({
    id: memory.id,
    text: memory.version.text,
    by: memory.version.authorName,
    at: memory.createdAt,
    code: statusOf(memory, context.now()),
  }));
}

/** By their name, goal, summary or scope, and then by what was said in them. */
async function findSessions(context: PersonContext, search: string): Promise<Found[]> {
  const shown = ({ id, title, agent, lastActiveAt }: SessionView): Found => ({
    id,
    text: title,
    by: agent.name,
    at: lastActiveAt,
  });
  const { items } = await browseSessions(context, browseSessionsInput.parse({ search, pageSize: SHOWN }));
  const found = items.map(shown);
  if (found.length === SHOWN || ID.test(search)) return found;

  const ids = await withEveryTerm(context, search, "turns");
  const turns = await context.db.turn.findMany({
    where: { id: { in: ids }, session: ofVisibleAgents(context.actor) },
    include: { session: { include: sessionRecord } },
  });
  for (const { session, text } of inOrder(turns, ids)) {
    if (found.length === SHOWN || found.some(({ id }) => id === session.id)) continue;
    await notePrivateReading(context, [{ type: "session", id: session.id, ownerId: session.agent.ownerId }]);
    found.push({ ...shown(sessionView(session)), excerpt: clipToTokens(text, SHOWN_TOKENS) });
  }
  return found;
}

async function findTraces(context: PersonContext, search: string): Promise<Found[]> {
  const { items } = await browseTraces(context, browseTracesInput.parse({ search, pageSize: SHOWN }));
  return items.map(({ id, query, agentName, createdAt, door }) => ({
    id,
    text: query,
    by: agentName,
    at: createdAt,
    code: door,
  }));
}

async function findAgents(context: PersonContext, search: string): Promise<Found[]> {
  const { items } = await pageOfAgents(
    context,
    browseAgentsInput.parse({ search, pageSize: SHOWN, sort: "name", order: "asc" }),
  );
  return items.map(({ id, name, owner, createdAt }) => ({ id, text: name, by: owner.name, at: createdAt }));
}

async function withEveryTerm(
  context: PersonContext,
  search: string,
  of: "memories" | "turns",
): Promise<string[]> {
  const terms = [...new Set(termsOf(search))];
  const hits = await searchTeam(context, { terms, of, limit: CANDIDATES });
  return hits.filter(({ matched }) => matched.length === terms.length).map(({ itemId }) => itemId);
}
