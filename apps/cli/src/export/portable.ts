import { statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import type { Memwarden, Scope } from "@memwarden/client";
import type { ArchiveFiles } from "@memwarden/formats/portable/archive";
import { isEmptyArchive } from "@memwarden/formats/portable/is-empty";
import { ROOT } from "@memwarden/formats/portable/manifest";
import { unzipArchive } from "@memwarden/formats/portable/zip";
import { writeAtomically } from "../files/write-atomically";
import { Failure } from "../terminal/failure";
import { count, oneLine, type Report } from "../terminal/report";
import { holdsExport, openExportFolder } from "./export-folder";

/** The server lists every export as a copy that has left it, so the place is checked before it is asked. */
export async function exportPortable(client: Memwarden, place: string, scope: Scope): Promise<Report> {
  const target = resolve(place);
  const isFolder = statSync(target, { throwIfNoEntry: false })?.isDirectory();
  if (/\.zip$/i.test(target) && !isFolder) {
    const zip = await client.archive.download(scope);
    writeAtomically(target, zip);
    return {
      json: { path: target, bytes: zip.length },
      lines: [`Exported to ${oneLine(target)}.`],
      note: scope.subject && (await noteOn(unzipArchive(zip))),
    };
  }
  if (isFolder === false)
    throw new Failure("usage", `${place} is a file. Name a folder, or a file that ends in .zip.`);

  const folder = basename(target) === ROOT && holdsExport(target) ? target : join(target, ROOT);
  const write = openExportFolder(folder);
  const files = unzipArchive(await client.archive.download(scope));
  const { written, removed, notes } = write(files);
  return {
    json: { path: folder, files: files.size, written, removed, notes },
    lines: [
      `Exported ${count(files.size, "file")} to ${oneLine(folder)}: ${written.length} written, ${removed.length} removed.`,
      ...notes.map(oneLine),
    ],
    note: scope.subject && (await noteOn(files)),
  };
}

async function noteOn(files: ArchiveFiles): Promise<string | undefined> {
  if (await isEmptyArchive(files))
    return "It is empty: nothing that you may read is filed under this subject. Check the spelling.";
}
