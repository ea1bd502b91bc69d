import type { ArchiveFiles } from "./archive";
import { readArchive } from "./read-archive";

/** An export of a misspelt subject is a whole archive too, with nothing in it. */
export async function isEmptyArchive(files: ArchiveFiles): Promise<boolean> {
  const { memories, sessions, log_entries, documents } = (await readArchive(files)).tables;
  return [memories, sessions, log_entries, documents].every((rows) => rows.length === 0);
}
