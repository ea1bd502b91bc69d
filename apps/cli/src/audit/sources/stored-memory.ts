import { type Memory, MemwardenError, type WholeSkill } from "@memwarden/client";
import { sentencesIn } from "@memwarden/language/audit/sentences";
import { standingAlone } from "@memwarden/language/audit/setting";
import { allPages } from "../../account/all-pages";
import { clientFor, widestConnection } from "../../account/clients";
import type { Evidence } from "../finding";
import type { Scope } from "./scope";
import type { Statement } from "./statements";

export type StoredMemory = { memories: Memory[]; skills: WholeSkill[] } | { unavailable: string };

const PAGE = 1_000;

/** What agents are served in this project. Only the project's name leaves the machine. */
export async function readStoredMemory(project: string | undefined): Promise<StoredMemory> {
  const connection = widestConnection();
  if (!connection) return { unavailable: "you are not logged in" };
  const client = clientFor(connection);
  let memories: Memory[];
  const skills: WholeSkill[] = [];
  try {
    // To a person, a project is a filter, which would hide the memories that hold in every project.
    const scope = (await client.me()).type === "agent" ? { project } : {};
    const active = await allPages((cursor) =>
      client.listMemories({ ...scope, status: "active", limit: PAGE, cursor }),
    );
    memories = active.filter((memory) => concerns(memory, project));
    const names = (await client.skills.list({ project })).items.map(({ name }) => name);
    for (const name of new Set(names)) skills.push(await client.skills.get(name, { project }));
  } catch (error) {
    if (!(error instanceof MemwardenError)) throw error;
    const isRefused = error.status === 401 || error.status === 403;
    return {
      unavailable: `the server at ${client.url} ${isRefused ? "refused the key" : "is not available"}`,
    };
  }
  return { memories: memories.reverse(), skills };
}

/** A memory with a subject is about a customer and not the repository. History makes no claim on the present. */
function concerns(memory: Memory, project: string | undefined): boolean {
  const isCurrent = memory.kind !== "history" && memory.layer !== "session" && memory.heldById === null;
  return isCurrent && memory.subject === null && (memory.project === null || memory.project === project);
}

export function evidenceOf({ id, authorName, text }: Memory): Evidence {
  return { memoryId: id, author: authorName, text };
}

export function statementsIn(memory: Memory, scope: Scope): Statement[] {
  const evidence = evidenceOf(memory);
  return sentencesIn(memory.text).map(({ text }) => ({
    text: standingAlone(text, undefined),
    setting: [],
    scope,
    evidence,
  }));
}
