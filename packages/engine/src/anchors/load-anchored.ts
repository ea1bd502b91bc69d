import type { Context } from "../context";
import { digestOf } from "../ids";
import { HISTORY_KIND } from "../kinds/default-kinds";
import { readableMemories } from "../memories/read-memories";
import { withStatus } from "../memories/record";
import { type Anchor, anchorsOf } from "./anchors";

export interface DatedAnchor extends Anchor {
  /** The same for the same anchor with the same baseline. It gives away nothing of the memory. */
  id: string;
  /** The memory names this project. One that names none may mean another repository's file. */
  ofProject: boolean;
  commit: string | null;
  since: Date;
}

export interface Anchored {
  id: string;
  text: string;
  anchors: DatedAnchor[];
}

/** The live memories that the caller is served in a project, each with its anchors. */
export async function loadAnchored(context: Context, project: string): Promise<Anchored[]> {
  const memories = await context.db.memory.findMany({
    where: {
      AND: [
        await readableMemories(context, { project }),
        withStatus("active", context.now()),
        { OR: [{ project }, { project: null }] },
      ],
      subject: null,
      kind: { not: HISTORY_KIND },
    },
    select: {
      id: true,
      project: true,
      createdAt: true,
      version: { select: { text: true, anchors: true, commit: true, createdAt: true, changesetId: true } },
    },
    orderBy: { id: "asc" },
  });
  return memories.map(({ id, project, createdAt, version }) => {
    // A dream rewords a memory without looking at the code.
    const baseline = {
      ofProject: project !== null,
      commit: version.commit,
      since: version.changesetId ? createdAt : version.createdAt,
    };
    const anchors = anchorsOf({ version }).map((one) => ({
      ...one,
      ...baseline,
      id: digestOf(one, baseline),
    }));
    return { id, text: version.text, anchors };
  });
}
