import { withRecallBlock } from "@memwarden/formats/skills/skill";
import { withBlock } from "@memwarden/formats/tool-files/blocks";
import { fillFiles, pointerFile } from "@memwarden/formats/tool-files/fill-files";
import { filesOf, TOOL_FILES, TOOL_NAMES } from "@memwarden/formats/tool-files/tools";
import { z } from "zod";
import { requireAgentOr } from "../access/permissions";
import { reachableStores } from "../access/reachable-stores";
import { scopeOf, servedIn } from "../access/scope";
import { visibleAgents } from "../access/visibility";
import { agentActor } from "../agents/agent-actor";
import { findNamedAgent } from "../agents/find-named-agent";
import type { Context } from "../context";
import { EngineError } from "../errors";
import { recordExport } from "../exports/record-export";
import { id, scopeFields } from "../fields";
import { findSkills, servedDocument, skillFileSchema, skillFiles } from "../skills/find-skills";
import { recordTrace } from "../traces/record-trace";
import { servedMemory } from "../traces/traced";
import { loadExportable } from "./exportable";

export const toolExportInput = z.object({
  tool: z.enum(TOOL_NAMES),
  project: scopeFields.project,
  agentId: id
    .optional()
    .describe(
      "For a person: the id or name of the agent whose memory it is. Their own by default, if they have just one",
    ),
  private: z.boolean().default(true).describe("False leaves private memory out of the personal files too"),
  viaAgentsMd: z
    .boolean()
    .default(false)
    .describe("The tool reads AGENTS.md here, so all that is shared goes there"),
  taken: z
    .record(z.string(), z.int().min(0))
    .default({})
    .describe("By path, the bytes of people's text that count against a file's limit"),
});
type Input = z.infer<typeof toolExportInput>;

export const toolExportSchema = z.object({
  files: z.array(
    z.object({
      path: z.string(),
      opening: z.string().describe("What opens the file if it is new"),
      block: z.string(),
      memories: z.number(),
    }),
  ),
  skills: z.array(z.object({ name: z.string(), files: z.array(skillFileSchema) })),
  leftOut: z.object({ noRoom: z.number(), private: z.number(), inDoubt: z.number() }),
  notes: z.array(z.string()),
});
type ToolExport = z.infer<typeof toolExportSchema>;

/** The blocks for another tool's files, and the shared skills. Only what is in them is recorded as exported. */
export async function exportToTool(context: Context, input: Input): Promise<ToolExport> {
  requireAgentOr(context, "read");
  const { actor } = context;
  const { tool } = input;
  const scope = scopeOf({ project: input.project });
  const { open, closed } = await storesFor(context, input.agentId);
  const shared = await loadExportable(context, { storeIds: open, isPrivate: false, ...scope });
  const own = await loadExportable(context, { storeIds: closed, isPrivate: true, ...scope });

  // Where they share a file, neither side's facts may crowd out the other's rules.
  const wanted = [...shared.memories, ...(input.private ? own.memories : [])].sort(
    (first, second) => Number(second.isPermanent) - Number(first.isPermanent),
  );
  const { files, written, unplaced, overflowing } = fillFiles(
    filesOf(tool, input.viaAgentsMd),
    wanted,
    input.taken,
  );
  const withheld = input.private ? unplaced.length : own.memories.length;
  const leftOut = {
    noRoom: overflowing.length + shared.beyond + (withheld > 0 ? 0 : own.beyond),
    private: withheld + (withheld > 0 ? own.beyond : 0),
    inDoubt: shared.inDoubt + own.inDoubt,
  };

  const inService = {
    storeId: { in: open },
    ...servedIn(scope),
    versions: { some: { status: "active" as const } },
  };
  const found = await findSkills(context, inService);
  const chosen = found.filter(({ name }, index) => name !== found[index - 1]?.name);
  const skills: ToolExport["skills"] = [];
  for (const skill of chosen) {
    const [main, ...others] = await skillFiles(context, skill);
    if (main)
      skills.push({ name: skill.name, files: [{ ...main, text: withRecallBlock(main.text) }, ...others] });
  }

  await recordExport(context, { format: tool, versionIds: written.map(({ record }) => record.versionId) });
  if (actor.type === "agent") {
    const served = [
      ...written.map(({ record }) => servedMemory(record, context.now())),
      ...chosen.flatMap(({ documents }) => documents.map(servedDocument)),
    ];
    await recordTrace({ ...context, actor }, { door: "export", scope, served });
  }
  const rulesCut = overflowing.filter(({ isPermanent }) => isPermanent).length;
  return { files, skills, leftOut, notes: notesOn(leftOut, rulesCut) };
}

export const downloadToolFilesInput = toolExportInput
  .omit({ taken: true })
  .extend({ pointer: z.boolean().default(false) });

/** The same as new files, for a folder that has none of them. */
export async function downloadToolFiles(
  context: Context,
  { pointer, ...input }: z.infer<typeof downloadToolFilesInput>,
): Promise<{ files: { path: string; content: string }[]; notes: string[] }> {
  const { files, skills, notes } = pointer
    ? { files: [pointerFile(filesOf(input.tool, input.viaAgentsMd))], skills: [], notes: [] }
    : await exportToTool(context, { ...input, taken: {} });
  const { skillsFolder } = TOOL_FILES[input.tool];
  return {
    files: [
      ...files.map(({ path, opening, block }) => ({ path, content: withBlock(opening, block) })),
      ...skills.flatMap(({ name, files }) =>
        files.map(({ path, text }) => ({ path: `${skillsFolder}/${name}/${path}`, content: text })),
      ),
    ],
    notes,
  };
}

/** Every agent in a repository reads its files, so a store that only some may read counts as private. */
async function storesFor(
  context: Context,
  agentId: string | undefined,
): Promise<{ open: string[]; closed: string[] }> {
  const { db, actor } = context;
  if (actor.type === "agent" && agentId && agentId !== actor.id && agentId !== actor.name)
    throw new EngineError(
      "FORBIDDEN",
      "An agent key exports its own memory. Leave the agent out, or use a person's token.",
    );
  let reader = actor;
  if (actor.type === "person") {
    const agents = agentId
      ? [await findNamedAgent(db, visibleAgents(actor), agentId)]
      : await db.agent.findMany({ where: { teamId: actor.teamId, ownerId: actor.id }, take: 2 });
    if (agents[0] && agents.length === 1) reader = agentActor(agents[0]);
  }
  const reached = (await reachableStores({ ...context, actor: reader })).map((store) => store.id);
  const stores = await db.store.findMany({
    where: { id: { in: reached } },
    select: { id: true, agentId: true, defaultAccess: true },
  });
  const open = stores.filter((store) => !store.agentId && store.defaultAccess).map((store) => store.id);
  return { open, closed: reader.type === "agent" ? reached.filter((one) => !open.includes(one)) : [] };
}

function notesOn({ noRoom, private: withheld, inDoubt }: ToolExport["leftOut"], rulesCut: number): string[] {
  const memories = (count: number, sort = ""): string =>
    `${count} ${sort}${count === 1 ? "memory" : "memories"}`;
  const notes = [
    noRoom > 0 && `${memories(noRoom)} did not fit, the weakest first. Agents get them by recall.`,
    rulesCut > 0 &&
      `${rulesCut} of those are rules or profile entries. Shorten the file's own text, or use the pointer.`,
    withheld > 0 && `Left out ${memories(withheld, "private ")}: only a personal file may hold them.`,
    inDoubt > 0 && `Left out ${memories(inDoubt, "doubted ")}. The Health page lists what is in doubt.`,
  ];
  return notes.filter((note) => note !== false);
}
