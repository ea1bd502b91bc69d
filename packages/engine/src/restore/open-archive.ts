import type { Reading } from "@memwarden/formats/imports/records";
import { PermanentFileError } from "@memwarden/formats/permanent/index";
import {
  type Archive,
  ArchiveError,
  ArchiveTooLargeError,
  REMEDY,
} from "@memwarden/formats/portable/archive";
import { currentMemories } from "@memwarden/formats/portable/current-memories";
import { handEdits } from "@memwarden/formats/portable/hand-edits";
import { FACTS, FORMAT } from "@memwarden/formats/portable/manifest";
import { readArchive } from "@memwarden/formats/portable/read-archive";
import type { Row } from "@memwarden/formats/portable/tables";
import { readVectors } from "@memwarden/formats/portable/vector-files";
import { unzipArchive } from "@memwarden/formats/portable/zip";
import { placeholdersIn } from "@memwarden/language/personal/placeholder";
import { z } from "zod";
import { EngineError } from "../errors";
import { FINDING_TYPES } from "../findings/types";
import { scrub } from "../scrub";
import type { Masker } from "../sensitive/masker";
import { cleanTables } from "./clean-tables";

const NAMED = 5;

/** Grounds are only shown, but for these, which the engine reads into. */
const NESTED_GROUNDS: Record<string, z.ZodType> = {
  anchor: z.object({
    project: z.string(),
    verdict: z.string(),
    anchor: z.object({ type: z.string(), name: z.string() }),
  }),
  index_full: z.object({ agentId: z.string(), folder: z.record(z.string(), z.string().nullable()) }),
};
const FLAT_GROUNDS = z.record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.null()]));

export interface Opened extends Archive {
  edits: Reading;
  notes: string[];
}

/** All that can be known of a zip without the database. */
export async function openArchive(zip: Uint8Array, masker: Masker): Promise<Opened> {
  try {
    const { files, missing, isWholeTeam, tables: written } = await readArchive(unzipArchive(zip));
    for (const finding of written.findings) checkFinding(finding);
    const { gone, ...edits } = handEdits(files, written, currentMemories(written));
    const { tables, dropped } = cleanTables(written, masker);
    const notes = [
      !isWholeTeam &&
        "The export is not a lead's, so it has no grants or settings. Check who may read each store.",
      missing.length > 0 &&
        `Files of the export are missing: ${missing.slice(0, NAMED).join(", ")}${missing.length > NAMED ? " and more" : ""}.`,
      dropped > 0 &&
        `Secrets were dropped from its text, in ${dropped} places. Take them out of the export too.`,
      [...written.memories, ...written.sessions].some(
        ({ subject }) => placeholdersIn(subject ?? "").length > 0,
      ) &&
        "Some subjects are placeholders, made with the other team's key. Here, a read must name the placeholder, not the email or the number.",
      ...gone.map(
        ({ file, entry }) =>
          `${file} no longer has an entry as it was approved, and it stays in force until you archive it: "${masker.text(scrub(entry.text))}"`,
      ),
    ];
    return {
      ...{ isWholeTeam, tables, spaces: readVectors(files) },
      edits: { format: FORMAT, sessions: [], ...edits },
      notes: notes.filter((note) => note !== false),
    };
  } catch (error) {
    if (error instanceof ArchiveTooLargeError) throw new EngineError("PAYLOAD_TOO_LARGE", error.message);
    const isOfFile = error instanceof ArchiveError || error instanceof PermanentFileError;
    throw isOfFile ? new EngineError("BAD_REQUEST", error.message) : error;
  }
}

function checkFinding({ id, type, detail }: Row<"findings">): void {
  const isKnown = Object.hasOwn(FINDING_TYPES, type);
  if (!isKnown || !(NESTED_GROUNDS[type] ?? FLAT_GROUNDS).safeParse(detail).success)
    throw new ArchiveError(
      FACTS,
      `In findings, ${id} has a type or grounds that this server does not know. ${REMEDY}`,
    );
}
