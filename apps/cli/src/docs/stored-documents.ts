import type { DocumentQuery, Memwarden, StoredDocument } from "@memwarden/client";
import { allPages } from "../account/all-pages";
import { Failure } from "../terminal/failure";
import { count, oneLine, type Report } from "../terminal/report";

export function allDocuments(client: Memwarden, query: DocumentQuery): Promise<StoredDocument[]> {
  return allPages((cursor) => client.listDocuments({ ...query, cursor }));
}

export async function listDocuments(client: Memwarden, query: DocumentQuery): Promise<Report> {
  const items = await allDocuments(client, query);
  const lines = [...new Set(items.map(placeOf))].sort().flatMap((place) => [
    place,
    ...items
      .filter((item) => placeOf(item) === place)
      .map(describe)
      .sort(),
  ]);
  return { json: { items, nextCursor: null }, lines: [...lines, `${count(items.length, "document")}.`] };
}

/** `name` is an id or a path. */
export async function removeDocument(client: Memwarden, name: string, query: DocumentQuery): Promise<Report> {
  const { project, subject } = query;
  const id = /^doc_[\da-f]{32}$/.test(name) ? name : await idOf(client, name, query);
  const { outcome } = await client.removeDocument(id, { project, subject });
  const line = outcome === "removed" ? `Removed ${name}.` : `Withdrew your waiting version of ${name}.`;
  return { json: { id, outcome }, lines: [line] };
}

async function idOf(client: Memwarden, name: string, query: DocumentQuery): Promise<string> {
  const path = name.replaceAll("\\", "/").replace(/^\.\//, "");
  const matches = (await allDocuments(client, query)).filter((item) => item.path === path);
  const [match, another] = matches;
  if (!match)
    throw new Failure("missing", `No document is named "${path}". \`memwarden docs list\` shows them.`);
  if (!another) return match.id;
  const choices = matches.map((item) => `\n  ${item.id}  ${placeOf(item)}`).join("");
  throw new Failure(
    "usage",
    `Several documents are named "${path}". Give --domain, --store or an id:${choices}`,
  );
}

function placeOf({ domain, store, project, subject }: StoredDocument): string {
  return oneLine(
    [`${domain} in ${store}`, project && `for ${project}`, subject && `about ${subject}`]
      .filter(Boolean)
      .join(", "),
  );
}

function describe({ id, path, version, waiting, reads, lastReadAt }: StoredDocument): string {
  const facts = [
    version.number && `version ${version.number}`,
    count(version.chunkCount, "chunk"),
    waiting.length > 0 && (version.number ? "an update waits for review" : "waiting for review"),
    lastReadAt ? `served ${count(reads, "time")}, last on ${lastReadAt.slice(0, 10)}` : "never served",
  ];
  return `  ${oneLine(path)}  ${id}  ${facts.filter(Boolean).join(", ")}`;
}
