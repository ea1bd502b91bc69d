import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";

const corpusSchema = z.object({
  id: z.string(),
  memories: z.array(
    z.object({
      id: z.string(),
      text: z.string(),
      speaker: z.string().optional(),
      at: z.string().optional(),
      session: z.string().optional(),
    }),
  ),
  queries: z.array(
    z.object({
      text: z.string(),
      relevant: z.array(z.string()).min(1),
      category: z.string(),
      at: z.string().optional(),
    }),
  ),
});
export type Corpus = z.infer<typeof corpusSchema>;

export interface DataSet {
  name: string;
  corpora: Corpus[];
}

/** Each folder in `folder` is a set, and each JSON file in that a corpus. */
export function readSets(folder: string): DataSet[] {
  const sets = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => ({
      name,
      corpora: readdirSync(join(folder, name))
        .filter((file) => file.endsWith(".json"))
        .sort()
        .map((file) => readCorpus(join(folder, name, file))),
    }))
    .filter(({ corpora }) => corpora.length > 0);
  if (sets.length === 0)
    throw new Error(`${folder} has no folder of JSON files. Name the folder that holds the sets.`);
  return sets;
}

function readCorpus(file: string): Corpus {
  const { data, error } = corpusSchema.safeParse(JSON.parse(readFileSync(file, "utf8")));
  if (!data) throw new Error(`${file} is no recall corpus:\n${z.prettifyError(error)}`);
  return data;
}

export function isChinese(text: string): boolean {
  return /\p{sc=Han}/u.test(text);
}
