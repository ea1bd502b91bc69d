import { Prisma } from "@memwarden/db";
import { isCjkCharacter } from "@memwarden/language/text/scripts";
import { termsOf } from "@memwarden/language/text/terms";
import { z } from "zod";
import { recordEvent } from "../audit/record-event";
import { type Context, transact } from "../context";
import { lockDocuments } from "../documents/sync-index";
import { EngineError } from "../errors";
import { id, label } from "../fields";
import { forgetFamiliar } from "../gate/familiar";
import { newId } from "../ids";
import { MAX_TEXT_LENGTH } from "../memories/content";
import { lockMemory } from "../memories/ledger";
import { teamKeyOf } from "../sensitive/team-key";
import { dryRun } from "../undo/dry-run";
import { type Chosen, choose, type Target } from "./choose";
import { derivedFrom } from "./derived";
import { eraseMemories } from "./erase-memories";
import { eraseOriginals } from "./erase-originals";
import { eraseSubject } from "./erase-subject";
import { eraseWords } from "./erase-words";
import { Printer } from "./fingerprints";
import { ERASED, fold } from "./passages";
import { type Reach, reachOf } from "./reach";
import type { Receipt } from "./receipt";
import { Work } from "./work";

/** In letters and digits. A Chinese character counts as two. */
const MIN_LENGTH = 4;
/** It reads all the text within reach. */
const TIMEOUT_MS = 3_600_000;

// Strict, since a misspelt `dryRun` would erase for good.
export const eraseInput = z.strictObject({
  memoryId: id.optional(),
  subject: label.optional().describe("All that is filed under this end user or customer"),
  text: z
    .string()
    .trim()
    .max(MAX_TEXT_LENGTH)
    .optional()
    .describe("Wherever it stands, in any case, width or spacing"),
  dryRun: z.boolean().optional().describe("Counts, and changes nothing"),
  agentId: id.optional().describe("Only this agent's private memory and sessions. Its name will do too"),
  within: z
    .strictObject({ subject: label.optional() })
    .optional()
    .describe("Only what is filed under this subject"),
});
type Input = z.infer<typeof eraseInput>;

/** Erases a memory, a subject or a text from all that the caller reaches, whole or not at all. */
export async function erase(context: Context, input: Input): Promise<Receipt> {
  const reach = await reachOf(context, { agentId: input.agentId, subject: input.within?.subject });
  const target = targetOf(input);
  const alone = (context: Context): Promise<Receipt> =>
    lockMemory(context, (context) => lockDocuments(context, (context) => eraseFrom(context, reach, target)));
  if (input.dryRun)
    return { ...(await dryRun(context, alone, { timeout: TIMEOUT_MS })), id: null, dryRun: true };
  const receipt = await transact(context, alone, { timeout: TIMEOUT_MS });
  forgetFamiliar();
  await context.logErasures?.();
  return receipt;
}

function targetOf({ memoryId, subject, text, within }: Input): Target {
  if ([memoryId, subject, text].filter((one) => one !== undefined).length !== 1)
    throw new EngineError("BAD_REQUEST", 'Give exactly one of "memoryId", "subject" and "text".');
  if (memoryId) return { memoryId };
  if (subject && (within?.subject ?? subject) !== subject)
    throw new EngineError("BAD_REQUEST", '"within" names another subject. Leave it out.');
  if (subject) return { subject };

  const folded = fold(text ?? "");
  const length = [...folded].reduce((sum, character) => sum + (isCjkCharacter(character) ? 2 : 1), 0);
  if (!text || length < MIN_LENGTH || termsOf(text).length === 0 || folded === fold(ERASED)) {
    throw new EngineError(
      "BAD_REQUEST",
      `This text is so short or common that it would wipe unrelated memory. Give more of it, at least ${MIN_LENGTH} letters or 2 Chinese characters, or erase by "memoryId".`,
    );
  }
  return { text };
}

async function eraseFrom(context: Context, reach: Reach, target: Target): Promise<Receipt> {
  const { db, actor } = context;
  const { teamId } = actor;
  await db.$executeRaw`SET LOCAL memwarden.erasing = 'on'`;
  // An upload to one of these now waits, and then finds the fingerprints.
  await db.$executeRaw`
    SELECT FROM session WHERE "teamId" = ${teamId} ${reach.agentIds ? Prisma.sql`AND "agentId" = ANY(${reach.agentIds})` : Prisma.empty}
    ORDER BY id FOR NO KEY UPDATE`;

  const work = new Work(context, reach);
  const printer = new Printer(await teamKeyOf(context, teamId));
  const chosen = await choose(work, printer, target);
  const derived = await derivedFrom(work, printer, chosen);
  const fingerprints = await eraseChosen(work, printer, chosen);

  const { by, memoryIds, within } = chosen;
  const record = { id: newId("ers"), by, counts: work.counts, createdAt: context.now() };
  await db.erasure.create({
    data: {
      ...record,
      ...{ teamId, actorId: actor.id, agentIds: reach.agentIds ?? [], ids: [...work.ids], fingerprints },
      within: within && printer.subject(within),
    },
  });
  await recordEvent(context, {
    action: "erasure.made",
    detail: { erasure: record.id, target: by, ...record.counts },
  });
  return { ...record, dryRun: false, reach: reach.agentIds ? "private" : "team", memoryIds, derived };
}

/** Answers with the fingerprints by which the erased words are known again. */
export async function eraseChosen(work: Work, printer: Printer, chosen: Chosen): Promise<string[]> {
  const { db, actor } = work.context;
  await eraseMemories(work, chosen);
  for (const subject of chosen.subjects) await eraseSubject(work, subject);
  const fingerprints = await eraseWords(work, printer, chosen);
  await eraseOriginals(work, chosen);
  // A shelf is named after its subject.
  await db.shelf.deleteMany({
    where: { teamId: actor.teamId, subject: { in: chosen.subjects }, entries: 0 },
  });
  return fingerprints;
}
