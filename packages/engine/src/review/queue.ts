import type { Prisma } from "@memwarden/db";
import { z } from "zod";
import { requirePerson } from "../access/permissions";
import { reachableStores } from "../access/reachable-stores";
import { ofVisibleAgents, visibleProposals } from "../access/visibility";
import { notePrivateReading } from "../audit/note-private-reading";
import type { Context, PersonContext } from "../context";
import { id, scopeFields } from "../fields";
import { IMPORT } from "../imports/import-record";
import { pathOf } from "../memories/file-name";
import { privateMemory } from "../memories/record";
import { searchField, wordFilters } from "../paging";
import { type ProposalRecord, proposalRecord } from "../proposals/proposal-record";
import { type ProposalView, proposalView } from "../proposals/proposal-view";
import { sessionTitle } from "../sessions/session-title";
import { type Group, type GroupType, groupsOf, sideOf } from "./groups";
import { loadRisks, type Risk, weightOf } from "./risks";

/** The oldest that are weighed and grouped at a time. The rest move up as these are decided. */
const WINDOW = 500;

export const queueInput = z.object({
  search: searchField,
  project: scopeFields.project,
  storeId: id.optional(),
  agentId: id.optional(),
  /** Proposals that the reviewer has taken out of their groups. */
  alone: z.array(id).max(WINDOW).default([]),
});

export interface QueueMember extends ProposalView {
  risks: Risk[];
  /** The text that it was proposed in place of. */
  replacesText: string | null;
  /** For an edit, what the memory is called now. */
  edits: Pick<ProposalView, "file" | "title" | "description"> | null;
  /** Among rivals, the first member that says the same as this one. They stand or fall together. */
  sideId: string;
}

export interface QueueGroup {
  /** Its oldest member's id. */
  id: string;
  type: GroupType;
  /** For a session, its goal or its name, if the reviewer may see it. */
  title: string | null;
  sessionId: string | null;
  changesetId: string | null;
  members: QueueMember[];
  mayDecide: boolean;
}

/** The waiting proposals as decisions to make. A risky one stands alone, and the riskiest comes first. */
export async function reviewQueue(
  context: Context,
  { alone, ...filters }: z.infer<typeof queueInput>,
): Promise<{ groups: QueueGroup[]; shown: number; total: number }> {
  requirePerson(context, "read");
  const { db, actor } = context;
  const where: Prisma.ProposalWhereInput = {
    ...visibleProposals(actor),
    status: "pending",
    memory: { storeId: filters.storeId, project: filters.project },
    version: { agentId: filters.agentId, AND: wordFilters(filters.search).map((word) => ({ text: word })) },
  };
  const oldest = (part: Prisma.ProposalWhereInput, take: number): Promise<ProposalRecord[]> =>
    db.proposal.findMany({
      where: { AND: [where, part] },
      include: proposalRecord,
      orderBy: [{ createdAt: "asc" }, { id: "asc" }],
      take,
    });
  // Imports get the room that is left, or one large import would hide every later proposal.
  const imported = { version: { changesetId: { not: null }, trigger: IMPORT } };
  const written = await oldest({ NOT: imported }, WINDOW);
  const proposals = [...written, ...(await oldest(imported, WINDOW - written.length))];
  await notePrivateReading(
    context,
    proposals.map((proposal) => privateMemory(proposal.memory)),
  );

  const risksOf = await loadRisks(context, proposals);
  const risks = new Map(proposals.map((proposal) => [proposal, risksOf(proposal)]));
  const decides = new Set(
    (await reachableStores(context)).filter((store) => store.decides).map((store) => store.id),
  );
  const mayDecide = ({ memory }: ProposalRecord): boolean => decides.has(memory.storeId);
  const isRisky = (one: ProposalRecord): boolean => risks.get(one)?.length !== 0;
  // The rival of a risky one is no routine matter either.
  const contested = proposals.some(isRisky)
    ? groupsOf(proposals).flatMap(({ type, members }) =>
        type === "rivals" && members.some(isRisky) ? members : [],
      )
    : [];
  const standsAlone = (one: ProposalRecord): boolean =>
    isRisky(one) || contested.includes(one) || alone.includes(one.id);
  const groupable = proposals.filter((one) => !standsAlone(one));
  const groups: Group[] = [
    ...proposals.filter(standsAlone).map((one): Group => ({ type: "single", members: [one] })),
    ...groupsOf(groupable.filter(mayDecide)),
    ...groupsOf(groupable.filter((one) => !mayDecide(one))),
  ];

  const { titles, replaced } = await loadLabels(context, proposals);
  const views = groups.flatMap(({ type, members }): QueueGroup | [] => {
    const [first] = members;
    if (!first) return [];
    const sessionId =
      type === "session" && titles.has(first.version.sessionId) ? first.version.sessionId : null;
    return {
      id: first.id,
      type,
      title: titles.get(sessionId) ?? null,
      sessionId,
      changesetId: type === "changeset" || type === "import" ? first.version.changesetId : null,
      members: members.map((one) => ({
        ...proposalView(one, context.now()),
        risks: risks.get(one) ?? [],
        replacesText: replaced.get(one.replacesVersionId) ?? null,
        edits: one.memory.admittedAt && labelsOf(one.memory.version),
        sideId: type === "rivals" ? sideOf(one, members).id : one.id,
      })),
      mayDecide: mayDecide(first),
    };
  });
  const order = new Map(proposals.map(({ id }, index) => [id, index]));
  views.sort(
    (first, second) =>
      urgencyOf(second) - urgencyOf(first) || (order.get(first.id) ?? 0) - (order.get(second.id) ?? 0),
  );
  return { groups: views, shown: proposals.length, total: await db.proposal.count({ where }) };
}

function urgencyOf({ type, members, mayDecide }: QueueGroup): number {
  return mayDecide ? weightOf(members.flatMap((member) => member.risks)) + Number(type === "rivals") : -1;
}

function labelsOf(version: ProposalRecord["version"]): NonNullable<QueueMember["edits"]> {
  return { file: pathOf(version), title: version.title, description: version.description };
}

async function loadLabels(
  { db, actor }: PersonContext,
  proposals: ProposalRecord[],
): Promise<Record<"titles" | "replaced", Map<string | null, string>>> {
  const sessions = await db.session.findMany({
    where: {
      ...ofVisibleAgents(actor),
      id: { in: proposals.flatMap(({ version }) => version.sessionId ?? []) },
    },
    select: { id: true, name: true, state: true, summary: true },
  });
  const versions = await db.memoryVersion.findMany({
    where: { id: { in: proposals.flatMap((proposal) => proposal.replacesVersionId ?? []) } },
    select: { id: true, text: true },
  });
  return {
    titles: new Map(sessions.map((session) => [session.id, sessionTitle(session)])),
    replaced: new Map(versions.map(({ id, text }) => [id, text])),
  };
}
