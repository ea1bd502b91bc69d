import { grouped } from "../grouped";
import type { ImportDocument, ImportItem, Reading, Skipped } from "../imports/records";
import { unusedField } from "../imports/skips";
import { decodeText } from "../instructions/decode";
import {
  type Entry,
  isSameEntry,
  PERMANENT_FILES,
  type PermanentFile,
  readPermanent,
} from "../permanent/index";
import { type ArchiveFiles, byId } from "./archive";
import { type CurrentMemory, KIND_OF_FILE } from "./current-memories";
import { DOCUMENTS, type DocumentFile, documentFiles, SKILLS } from "./document-files";
import type { Tables } from "./tables";

/** Where the readable files no longer say what facts.db says. None of it carries any approval. */
export interface HandEdits extends Pick<Reading, "items" | "documents" | "skipped"> {
  /** The entries that are no longer in their file as they were written. */
  gone: CurrentMemory[];
}

export function handEdits(files: ArchiveFiles, tables: Tables, current: CurrentMemory[]): HandEdits {
  const permanent = PERMANENT_FILES.map((file) => editedEntries(file, files.get(file), current));
  const { documents, skipped } = editedDocuments(files, tables);
  return {
    items: permanent.flatMap((edits) => edits.items),
    gone: permanent.flatMap((edits) => edits.gone),
    documents,
    skipped: [...permanent.flatMap((edits) => edits.skipped), ...skipped],
  };
}

function editedEntries(
  file: PermanentFile,
  bytes: Uint8Array | undefined,
  current: CurrentMemory[],
): Omit<HandEdits, "documents"> {
  if (!bytes) return { items: [], gone: [], skipped: [] };
  const written = current.filter((one) => one.file === file);
  const byText = grouped(written, ({ entry }) => entry.text.trim());
  const kept = new Set<CurrentMemory>();
  const skipped: Skipped[] = [];
  const entries = readPermanent(file, bytes, (name, line) =>
    skipped.push(unusedField(`${file}:${line}`, name)),
  );
  const items = entries.flatMap(({ entry, line }) => {
    const same = (byText.get(entry.text) ?? []).filter((one) => isSameEntry(one.entry, entry));
    for (const one of same) kept.add(one);
    return same.length > 0 ? [] : itemOf(entry, file, line);
  });
  return { items, skipped, gone: written.filter((one) => !kept.has(one)) };
}

function itemOf(
  { id, agent, globs, kind, store, ...said }: Entry,
  file: PermanentFile,
  line: number,
): ImportItem {
  return {
    ...said,
    kind: kind ?? KIND_OF_FILE[file],
    anchors: globs,
    store: agent ? "private" : store,
    source: `${file}:${line}`,
  };
}

/** The documents as facts.db has them, each where it was kept. */
export function storedDocuments(tables: Tables): ImportDocument[] {
  const stores = byId(tables.stores);
  return documentFiles(tables).map(({ file, document, path, text }: DocumentFile) => ({
    domain: document.domain,
    path,
    text,
    source: file,
    store: stores.get(document.storeId)?.name ?? "private",
    project: document.project ?? undefined,
    subject: document.subject ?? undefined,
  }));
}

function editedDocuments(files: ArchiveFiles, tables: Tables): Pick<HandEdits, "documents" | "skipped"> {
  const all = storedDocuments(tables);
  const stored = new Map(all.map((document) => [document.source, document]));
  const skills = new Map(all.map((document) => [document.source.split("/", 2).join("/"), document]));
  const documents: ImportDocument[] = [];
  const skipped: Skipped[] = [];

  for (const [source, bytes] of files) {
    const [top, folder = "", ...within] = source.split("/");
    if ((top !== SKILLS && top !== DOCUMENTS) || /\/\./.test(source)) continue;
    const [known, text] = [stored.get(source), decodeText(bytes)];
    if (known && text !== undefined) {
      if (plain(text) !== plain(known.text)) documents.push({ ...known, text });
    } else if (text === undefined || within.length === 0) {
      const message =
        "Only text files in a skill's or a domain's folder are read. Add it with `memwarden docs add`.";
      skipped.push({ source, reason: "unknown_file", message });
    } else if (top === SKILLS) {
      // A new file of a skill is as private as the rest of it.
      const sibling = skills.get(`${top}/${folder}`);
      const path = [sibling?.path.split("/")[0] ?? folder, ...within].join("/");
      documents.push({ ...sibling, domain: SKILLS, path, text, source });
    } else documents.push({ domain: folder, path: within.join("/"), text, source });
  }
  return { documents, skipped };
}

/** Git and editors change these without anybody meaning to. */
function plain(text: string): string {
  return text.replace(/\r\n?/g, "\n").trim();
}
