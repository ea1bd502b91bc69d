import { unzipSync, type Zippable, zipSync } from "fflate";
import type { InputFile } from "../imports/records";
import { LIMITS, MB } from "../limits";
import { ArchiveError, type ArchiveFiles, ArchiveTooLargeError } from "./archive";
import { archiveRoots, FACTS, filesUnder, ROOT } from "./manifest";

export const MAX_ZIP_MB: number = LIMITS.restoreMb;
const NAME = "The archive";

/** Every file has one fixed date, so the same files give the same zip. */
export function zipArchive(files: ArchiveFiles): Uint8Array {
  const entries: Zippable = {};
  // Vectors hardly shrink.
  for (const [path, bytes] of files)
    entries[`${ROOT}/${path}`] = [bytes, { level: path.endsWith(".bin") ? 0 : 1 }];
  return zipSync(entries, { mtime: new Date(2000, 0, 1) });
}

/** The files of the one export in a zip. Nothing is inflated beyond the size that its entry declares. */
export function unzipArchive(zip: Uint8Array): ArchiveFiles {
  let files: InputFile[];
  try {
    checkOpenedSize(zip);
    const opened = unzipSync(zip, {
      filter: ({ name }) => !name.endsWith("/") && !name.startsWith("__MACOSX/"),
    });
    files = Object.entries(opened).map(([name, bytes]) => ({ path: name.replaceAll("\\", "/"), bytes }));
  } catch (error) {
    if (error instanceof ArchiveError) throw error;
    throw new ArchiveError(NAME, "It is not a whole zip file. Download or export it again.");
  }
  return onlyArchiveIn(files);
}

/** It reads only the zip's list of entries. */
function checkOpenedSize(zip: Uint8Array): void {
  const { restoreOpenedMb, restoreFiles, restoreExpansion, importOpenedMb } = LIMITS;
  let [count, size] = [0, 0];
  unzipSync(zip, {
    filter: ({ size: packed, originalSize }) => {
      size += Math.max(packed, originalSize);
      if (++count <= restoreFiles && size <= restoreOpenedMb * MB) return false;
      const limits = `${restoreOpenedMb} MB or ${restoreFiles.toLocaleString("en")} files`;
      throw new ArchiveTooLargeError(
        NAME,
        `It opens to over ${limits}. Leave out long_term/embeddings, which is made again.`,
      );
    },
  });
  if (size > Math.max(importOpenedMb * MB, zip.length * restoreExpansion)) {
    throw new ArchiveTooLargeError(
      NAME,
      `It opens to over ${restoreExpansion} times its size. If it is an export, zip it again without compression.`,
    );
  }
}

function onlyArchiveIn(files: InputFile[]): ArchiveFiles {
  const [root, another] = archiveRoots(files);
  if (root === undefined || another !== undefined) {
    const found = another === undefined ? "no export of Memwarden" : "several exports";
    throw new ArchiveError(
      NAME,
      `It holds ${found}. Give one folder or zip that \`memwarden export\` wrote.`,
    );
  }
  return filesUnder(root, files);
}

/** What a person chose, a zip or a folder's files, as the zip that a restore takes. */
export function zipToRestore(files: InputFile[]): Uint8Array | { refused: string } {
  const [root, another] = archiveRoots(files);
  if (root !== undefined && another === undefined) return zipArchive(filesUnder(root, files));
  const [zip, secondZip] = files.filter(({ path }) => /\.zip$/i.test(path));
  if (root === undefined && zip && !secondZip) return zip.bytes;
  return { refused: `A restore takes one whole export, with its ${FACTS}.` };
}
