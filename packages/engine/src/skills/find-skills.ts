import type { Prisma } from "@memwarden/db";
import { SKILL_FILE, SKILLS_DOMAIN } from "@memwarden/formats/documents/formats";
import { readSkillHeader } from "@memwarden/formats/skills/skill";
import { z } from "zod";
import type { Context } from "../context";
import { type DocumentView, loadDocumentViews } from "../documents/document-view";
import { servedPassage } from "../documents/passage";
import { wholeText } from "../documents/whole-text";
import type { Traced } from "../traces/traced";

export const skillSchema = z.object({
  name: z.string(),
  description: z.string(),
  recall: z.array(z.string()).describe("What to recall before using it: a query each"),
  store: z.string(),
  project: z.string().nullable(),
  subject: z.string().nullable(),
  version: z.number().nullable().describe("Of its SKILL.md. Null while the first one waits for review"),
  waiting: z.boolean().describe("Whether a change to it waits for review"),
  paths: z.array(z.string()),
});
export type SkillView = z.infer<typeof skillSchema>;

export const skillFileSchema = z.object({ path: z.string(), text: z.string() });
export type SkillFile = z.infer<typeof skillFileSchema>;

/** The documents under one folder of the `skills` domain, in one store and scope. */
export interface Skill {
  name: string;
  main: DocumentView;
  /** With the main one first. */
  documents: DocumentView[];
}

/** By name, and of one name the narrowest first. `where` must start from the caller's `Sight`. */
export async function findSkills(context: Context, where: Prisma.DocumentWhereInput): Promise<Skill[]> {
  const documents = await loadDocumentViews(context, { where: { AND: [where, { domain: SKILLS_DOMAIN }] } });
  documents.sort((first, second) => (first.path < second.path ? -1 : 1));
  const skills = documents.flatMap((main): Skill | [] => {
    const [name = "", ...rest] = main.path.split("/");
    if (rest.join("/") !== SKILL_FILE) return [];
    const others = documents.filter(
      (one) => one !== main && isBeside(one, main) && one.path.startsWith(`${name}/`),
    );
    return { name, main, documents: [main, ...others] };
  });
  return skills.sort(
    (first, second) => first.name.localeCompare(second.name, "en") || narrowness(second) - narrowness(first),
  );
}

function isBeside(one: DocumentView, other: DocumentView): boolean {
  return one.storeId === other.storeId && one.project === other.project && one.subject === other.subject;
}

function narrowness({ main }: Skill): number {
  const traits = [main.version.status === "active", main.subject, main.project, main.store === "private"];
  return traits.reduce((rank: number, trait) => rank * 2 + (trait ? 1 : 0), 0);
}

export async function skillView({ db }: Context, { name, main, documents }: Skill): Promise<SkillView> {
  const { store, project, subject, version } = main;
  return {
    name,
    ...readSkillHeader(await wholeText(db, version.id)),
    ...{ store, project, subject, version: version.number },
    waiting: documents.some(({ waiting }) => waiting.length > 0),
    paths: documents.map(({ path }) => path.slice(name.length + 1)),
  };
}

export async function skillFiles({ db }: Context, { name, documents }: Skill): Promise<SkillFile[]> {
  const files: SkillFile[] = [];
  for (const { path, version } of documents)
    files.push({ path: path.slice(name.length + 1), text: await wholeText(db, version.id) });
  return files;
}

export function servedDocument({ id, version }: DocumentView): Traced {
  return servedPassage({ id, versionId: version.id, cue: null });
}
