import { byId } from "../fields";
import { archiveMemory } from "../memories/archive-memory";
import { confirmMemory } from "../memories/confirm-memory";
import { editMemory, editMemoryInput } from "../memories/edit-memory";
import { approveInput, approveProposal } from "../proposals/approve-proposal";
import { decisionInput } from "../proposals/decide-proposal";
import { rejectProposal } from "../proposals/reject-proposal";
import { momentIn, type Random } from "./calendar";
import type { Note, Upkeep } from "./script";
import { type Moment, memoryIdOf, type Stage } from "./stage";

// The gate has the last word on every note, so the lead acts only on what it let in.

const LEAD_OPENS_AT = 9;

export async function review(stage: Stage, note: Note): Promise<unknown> {
  const { id: memoryId, proposalId: id } = stage.written.get(note) ?? {};
  if (!memoryId || !id || note.review === "wait") return;
  if (!note.review) return approveProposal(stage.lead, approveInput.parse({ id }));
  if ("edit" in note.review) return reword(stage, memoryId, note.review.edit);
  return rejectProposal(stage.lead, decisionInput.parse({ id, reason: note.review.reject }));
}

export function upkeepMoment(upkeep: Upkeep, today: Date, random: Random): Moment {
  const happen = async (stage: Stage): Promise<unknown> => {
    const { lead } = stage;
    const id = memoryIdOf(stage, upkeep.key);
    if (!id || !(await lead.db.memory.count({ where: { id, status: "active" } }))) return;
    if (upkeep.action === "edit") return reword(stage, id, upkeep.text);
    return (upkeep.action === "confirm" ? confirmMemory : archiveMemory)(lead, byId.parse({ id }));
  };
  return { at: momentIn(upkeep.day, LEAD_OPENS_AT, today, random()), happen };
}

/** An edit replaces the whole content, so the other fields are sent again, as the dashboard's form does. */
async function reword({ lead }: Stage, id: string, text: string): Promise<unknown> {
  const { version } = await lead.db.memory.findUniqueOrThrow({ where: { id }, select: { version: true } });
  const filled = Object.fromEntries(Object.entries(version).filter(([, value]) => value !== null));
  return editMemory(
    lead,
    editMemoryInput.parse({ ...filled, id, versionId: version.id, text, expiresAt: undefined }),
  );
}
