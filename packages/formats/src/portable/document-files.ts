import { formatOf, SKILLS_DOMAIN } from "../documents/formats";
import { joinChunks } from "../documents/join-chunks";
import { grouped } from "../grouped";
import { byId } from "./archive";
import { FileNames } from "./file-names";
import type { Row, Tables } from "./tables";

export const SKILLS = "skills";
export const DOCUMENTS = "documents";

export interface DocumentFile {
  /** In the export. */
  file: string;
  document: Row<"documents">;
  /** Its own path, with `.md` added where only the text of a PDF or a page is left. */
  path: string;
  text: string;
}

/** The version in service of each document, as a file. */
export function documentFiles(tables: Tables): DocumentFile[] {
  const inService = new Map(
    tables.document_versions.flatMap((one) => (one.status === "active" ? [[one.documentId, one.id]] : [])),
  );
  const originals = new Map(tables.document_texts.map(({ versionId, text }) => [versionId, text]));
  const places = grouped(tables.chunk_places, (place) => place.versionId);
  const chunks = byId(tables.chunks);
  const names = new FileNames();

  return tables.documents.flatMap((document) => {
    const versionId = inService.get(document.id);
    if (!versionId || document.removedAt) return [];
    const original = originals.get(versionId);
    const text =
      original ??
      joinChunks((places.get(versionId) ?? []).flatMap((place) => chunks.get(place.chunkId) ?? []));
    const isConverted = original === undefined && ["pdf", "html"].includes(formatOf(document.path) ?? "");
    const path = isConverted ? `${document.path}.md` : document.path;
    return { file: fileFor(names, document, path), document, path, text };
  });
}

function fileFor(names: FileNames, document: Row<"documents">, path: string): string {
  const { id, domain, storeId, project, subject } = document;
  const [skill = "", ...within] = path.split("/");
  if (domain !== SKILLS_DOMAIN || within.length === 0)
    return names.file(names.entry(DOCUMENTS, domain, domain), path, id);
  // Skills of one name in two stores or scopes are two skills, and their files must not mix.
  const folder = names.entry(SKILLS, skill, JSON.stringify([skill, storeId, project, subject]));
  return names.file(folder, within.join("/"), id);
}
