import { createHash } from "node:crypto";
import { LIMITS } from "@memwarden/formats/limits";
import {
  isIndexPath,
  type ParsedFile,
  parseMemoryFile,
  parsePlainFile,
  withTag,
} from "@memwarden/formats/memory-files/index";
import { z } from "zod";
import type { Context } from "../context";
import { found } from "../errors";
import type { Reason } from "../gate/reasons";
import { MAX_TEXT_LENGTH } from "../memories/content";
import type { WriteInput } from "../memories/draft";
import { isWritten } from "../memories/new-version";
import { type Change, changeFile, type Outcome, requireFreePath, requireWritable } from "./change-folder";
import { createFile } from "./create-file";
import { draftFile, enterDraft, requireFitting, writeOf } from "./draft-file";
import { type FileResult, isMarkdown, versionIn } from "./file-view";
import { filePath, folderInput, forReview, reviewField, storesIn } from "./folder";
import { type Filed, findFile, loadFiles } from "./load-files";
import { pastVersions } from "./past-versions";
import { reviseFile } from "./revise-file";
import { isSameSheet, mergeSheets, notesOn, type Sheet, sheetOf, writtenSheet } from "./sheet";
import { writeIndex } from "./write-index";

export const writeFileInput = folderInput.extend({
  path: filePath,
  content: z
    .string()
    .max(
      LIMITS.fileViewCharacters,
      `A memory holds at most ${MAX_TEXT_LENGTH} characters. Split it into files of one fact each`,
    ),
  base: z
    .string()
    .max(200)
    .nullish()
    .describe(
      "The etag that the writer started from, or empty if it saw no such file. Left out, the file is overwritten",
    ),
  review: reviewField,
});
export type WriteFileInput = z.infer<typeof writeFileInput>;

const MERGED: Reason = {
  code: "merged",
  message: "The file had changed since you read it. Both changes were kept, so read it again.",
};

function parse({ path, content }: WriteFileInput): ParsedFile {
  return (isMarkdown(path) ? parseMemoryFile : parsePlainFile)(content);
}

/** What the gate will compare by meaning. It is embedded before the write's transaction opens. */
export function statementsOfWrite(input: WriteFileInput): WriteInput[] {
  if (isIndexPath(input.path)) return [];
  const { text, why, howToApply } = parse(input);
  return text && text.length <= MAX_TEXT_LENGTH ? [{ text, why, howToApply }] : [];
}

export function writeFile(context: Context, input: WriteFileInput): Promise<FileResult> {
  if (isIndexPath(input.path)) return writeIndex(context, input);
  const parsed = parse(input);
  requireFitting(input.path, parsed.text);
  return changeFile(context, input, async (change) => {
    const near = await loadFiles(change.context, change.folder, [input.path]);
    const file = near.find(({ path }) => path === input.path);
    if (!file) requireFreePath(near, input.path);
    const result = await (file ? overwrite(change, file, input, parsed) : createFile(change, input, parsed));
    const isSaved = isWritten(result.outcome) || result.outcome === "unchanged";
    return {
      ...result,
      reasons: [...result.reasons, ...(isSaved ? notesOn(parsed, change.folder.kinds) : [])],
    };
  });
}

async function overwrite(
  change: Change,
  file: Filed,
  { base }: WriteFileInput,
  parsed: ParsedFile,
): Promise<Outcome> {
  const { context, folder } = change;
  requireWritable(folder, file);
  const current = sheetOf(file);
  const isStale = base !== undefined && versionIn(base ?? "") !== file.versionId;
  const start = isStale ? await sheetAt(change, base) : current;
  const pastTexts = (await pastVersions(context, [file.memoryId])).map(({ text }) => text);
  const written = writtenSheet(parsed, folder.kinds, start ?? current, pastTexts);
  // A file written without frontmatter says nothing of how that is set out.
  const layout = parsed.name || parsed.type ? parsed.layout : undefined;
  if (!isStale || written.body === "" || isSameSheet(written, current))
    return reviseFile(change, file, { sheet: written, layout });

  const merged = start && mergeSheets(start, current, written);
  if (!merged) return keepBeside(change, file, written, parsed);
  const result = await reviseFile(change, file, { sheet: merged, layout });
  const isSaved = isWritten(result.outcome) || result.outcome === "unchanged";
  return isSaved ? { ...result, reasons: [...result.reasons, MERGED] } : result;
}

async function sheetAt({ context, folder }: Change, etag: string | null): Promise<Sheet | undefined> {
  const version = await context.db.memoryVersion.findFirst({
    where: { id: versionIn(etag ?? ""), memory: { storeId: { in: storesIn(folder).map(({ id }) => id) } } },
    include: { memory: { select: { kind: true } } },
  });
  return version ? sheetOf({ ...version, kind: version.memory.kind }) : undefined;
}

/** The second file is a proposal even in a private store, or the gate might have it replace the first. */
async function keepBeside(
  change: Change,
  file: Filed,
  sheet: Sheet,
  { layout }: ParsedFile,
): Promise<Outcome> {
  const { context, folder } = change;
  // Named after its content, so that sending it again makes no third.
  const digest = createHash("sha256").update(JSON.stringify(sheet)).digest("hex").slice(0, 4);
  const conflictPath = withTag(file.path, `conflict-${digest}`);
  const reason = {
    code: "unmerged",
    memoryId: file.memoryId,
    message: `${file.path} had changed in the same place since you read it. Your side is in ${conflictPath}: merge the two, and delete that.`,
  };
  const earlier = await findFile(context, folder, conflictPath);
  if (earlier && isSameSheet(sheetOf(earlier), sheet))
    return { outcome: "pending", reasons: [reason], conflictPath };

  const store = found(
    folder.stores.find(({ id }) => id === file.storeId),
    "store",
  );
  const draft = draftFile(change, writeOf(conflictPath, sheet, layout), forReview(store));
  const result = await enterDraft(change, { ...draft, mayRepeat: true });
  return isWritten(result.outcome)
    ? { ...result, reasons: [reason, ...result.reasons], conflictPath }
    : result;
}
