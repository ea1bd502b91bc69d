import { problemOf } from "@memwarden/formats/documents/formats";
import { LIMITS } from "@memwarden/formats/limits";
import { z } from "zod";
import { requireAgentOr } from "../access/permissions";
import { PRIVATE_STORE, reachableStores, TEAM_STORE } from "../access/reachable-stores";
import { scopeOf } from "../access/scope";
import { writableStore } from "../access/writable-store";
import type { Context } from "../context";
import { ERASED_REASON, withoutErased } from "../erasure/guard";
import { label, scopeFields, slug } from "../fields";
import { scrub } from "../scrub";
import { maskerOf } from "../sensitive/mask-input";
import { readFile } from "./reader/read-file";
import { type AddedFile, addedFileSchema, failure, type Place, storeVersion } from "./store-version";
import { fileWithoutErased } from "./without-erased";

const MAX_PATH = 500;

const fileSchema = z.object({
  path: z.string().describe("Its name, with any folders. The extension gives the format"),
  text: z.string().optional(),
  base64: z.string().optional().describe("The file's bytes, in place of `text`"),
});

export const addDocumentsInput = z.object({
  files: z
    .array(fileSchema)
    .min(1)
    .max(
      LIMITS.documentsAtOnce,
      `A batch holds at most ${LIMITS.documentsAtOnce} files. Send several batches`,
    ),
  domain: slug.default("general").describe("A name for documents that belong together"),
  store: label.optional().describe("`team` by default, or `private` with a subject"),
  ...scopeFields,
});

export const addDocumentsResult = z.object({ items: z.array(addedFileSchema) });

/** Each file is stored, or fails, by itself. The same path in the same place makes a new version. */
export async function addDocuments(
  context: Context,
  input: z.infer<typeof addDocumentsInput>,
): Promise<z.infer<typeof addDocumentsResult>> {
  requireAgentOr(context, "write");
  const storeName = input.store ?? (input.subject ? PRIVATE_STORE : TEAM_STORE);
  const items: AddedFile[] = [];
  for (const file of input.files) {
    // A batch can take minutes, and a grant can be lowered meanwhile.
    const store = writableStore(context, await reachableStores(context), storeName);
    const place = { store, domain: input.domain, path: tidyPath(file.path), ...scopeOf(input) };
    const isRepeated = items.some(({ path, outcome }) => path === place.path && outcome !== "failed");
    items.push(
      isRepeated
        ? failure(place.path, "bad_file", "The batch holds this path twice. Rename one, or give its folder.")
        : await addFile(context, place, file),
    );
  }
  return { items };
}

async function addFile(
  context: Context,
  place: Place,
  { text, base64 }: z.infer<typeof fileSchema>,
): Promise<AddedFile> {
  const { path, domain } = place;
  if (!path || path.length > MAX_PATH) {
    return failure(
      path.slice(0, MAX_PATH).toWellFormed(),
      "bad_file",
      `Give "path" a name of 1 to ${MAX_PATH} characters.`,
    );
  }
  if ((text === undefined) === (base64 === undefined)) {
    return failure(path, "bad_file", 'Give the content as either "text" or "base64".');
  }
  if (/[^\w+/=\s-]/.test(base64 ?? "")) {
    return failure(
      path,
      "bad_file",
      '"base64" holds other characters. Encode the bytes alone, or send "text".',
    );
  }
  const bytes = text === undefined ? Buffer.from(base64 ?? "", "base64") : Buffer.from(text);
  if ((await withoutErased(context, { ...place, agentId: place.store.agent?.id }, path)) !== path)
    return failure(path, ERASED_REASON.code, "Its path holds text that was erased. Rename the file.");
  const problem = problemOf(path, bytes.length, domain);
  const { rules } = await maskerOf(context, context.actor.teamId);
  const reading = problem ? { problem } : await readFile({ path, bytes, domain, rules });
  if ("problem" in reading) return failure(path, reading.problem.code, reading.problem.message);
  for (const original of reading.originals) context.sent?.masker.note(...original);
  return storeVersion(context, place, {
    ...(await fileWithoutErased(context, place, reading)),
    bytes: bytes.length,
  });
}

/** One spelling for a file, whichever system it came from. */
function tidyPath(path: string): string {
  const parts = path
    .normalize()
    .replace(/[\p{Cc}\p{Bidi_Control}]/gu, "")
    .trim()
    .split(/[\\/]/);
  return scrub(parts.filter((part) => !["", ".", ".."].includes(part)).join("/"));
}
