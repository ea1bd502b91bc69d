import { z } from "zod";
import type { ReachableStore } from "../access/reachable-stores";
import type { Scope } from "../access/scope";
import { recordEvent } from "../audit/record-event";
import type { Context } from "../context";
import { digestOf, newId } from "../ids";
import { keepOriginals } from "../sensitive/originals";
import { admitVersion, changeDocument } from "./change-document";
import { digestsIn, placeChunks, storeChunks } from "./chunk-rows";
import { needsReview, notesOn } from "./judge-upload";
import type { ReadFile } from "./reader/read-file";

export const addedFileSchema = z.object({
  path: z.string(),
  outcome: z.enum(["stored", "pending", "unchanged", "failed"]),
  id: z.string().optional(),
  versionId: z.string().optional(),
  chunks: z
    .object({ total: z.number(), changed: z.number(), removed: z.number() })
    .optional()
    .describe("Against the version in service. Only the changed ones are indexed and embedded"),
  reasons: z.array(z.object({ code: z.string(), message: z.string() })),
});
export type AddedFile = z.infer<typeof addedFileSchema>;

export interface Place extends Scope {
  store: ReachableStore;
  domain: string;
  path: string;
}

const WAITS = { code: "needs_approval", message: "Agents get this version once a person approves it." };

export function failure(path: string, code: string, message: string): AddedFile {
  return { path, outcome: "failed", reasons: [{ code, message }] };
}

export async function storeVersion(
  context: Context,
  place: Place,
  file: ReadFile & { bytes: number },
): Promise<AddedFile> {
  const { store, domain, path } = place;
  const documentId = await openDocument(context, place);
  await storeChunks(context.db, documentId, file.chunks);

  return changeDocument(context, documentId, async (context): Promise<AddedFile> => {
    const { db, actor } = context;
    if (await db.document.count({ where: { id: documentId, removedAt: { not: null } } })) {
      return failure(
        path,
        "removed",
        "The document was removed during the upload. Add it again if it is wanted.",
      );
    }
    const current = await db.documentVersion.findFirst({ where: { documentId, status: "active" } });
    const own = await db.documentVersion.findFirst({
      where: { documentId, authorId: actor.id },
      orderBy: { id: "desc" },
    });
    const served = await digestsIn(db, current?.id);
    const changed = file.chunks.filter((chunk) => !served.has(chunk.digest));
    const total = file.chunks.length;
    const chunks = { total, changed: changed.length, removed: served.size - (total - changed.length) };
    const isUnchanged = current?.digest === file.digest;
    const waits = !isUnchanged && needsReview(store, changed, current);
    const answer = {
      path,
      id: documentId,
      chunks,
      reasons: [...notesOn(file, changed), ...(waits ? [WAITS] : [])],
    };

    const isSentAgain = waits && own?.digest === file.digest;
    if (isSentAgain && own.status === "pending") return { ...answer, outcome: "pending", versionId: own.id };
    if (isSentAgain && own.status === "rejected") {
      const reason = own.reason ? `: "${own.reason}"` : "";
      return failure(
        path,
        "rejected",
        `${own.decidedBy} rejected this same text${reason}. Change it before you add it again.`,
      );
    }
    const event = { target: { type: "document", id: documentId }, concernsId: store.agent?.ownerId } as const;
    if (own?.status === "pending") {
      await db.documentVersion.update({ where: { id: own.id }, data: { status: "replaced" } });
      if (isUnchanged) await recordEvent(context, { ...event, action: "document.withdrawn" });
    }
    if (isUnchanged) return { ...answer, outcome: "unchanged", versionId: current.id };

    const { title, format, bytes, digest } = file;
    const version = await db.documentVersion.create({
      data: {
        ...{
          id: newId("dvr"),
          documentId,
          status: "pending",
          title,
          format,
          bytes,
          digest,
          chunkCount: total,
        },
        ...{ authorId: actor.id, authorName: actor.name, ownerId: actor.ownerId },
        replacesId: current?.id,
        createdAt: context.now(),
        // A person's own upload counts as approved where that credential could approve it.
        ...(store.decides && { decidedBy: actor.name, decidedAt: context.now() }),
      },
    });
    if (file.original)
      await db.documentOriginal.createMany({ data: { versionId: version.id, text: file.original } });
    await keepOriginals(context, {
      subject: place.subject,
      content: [path, title, file.chunks, file.original],
    });
    await placeChunks(db, version, file.chunks);
    if (!waits) await admitVersion(context, version);
    const outcome = waits ? "pending" : "stored";
    const detail = { domain, chunks: total, changed: changed.length };
    await recordEvent(context, { ...event, action: `document.${outcome}`, detail });
    return { ...answer, outcome, versionId: version.id };
  });
}

export function documentKey(place: Scope & { storeId: string; domain: string; path: string }): string {
  return digestOf(place.storeId, place.domain, place.path, place.project, place.subject);
}

/** A document, like a chunk, is seen by nobody until a version refers to it. So both may be stored ahead. */
async function openDocument(
  { db, actor, now }: Context,
  { store, domain, path, project, subject }: Place,
): Promise<string> {
  const key = documentKey({ storeId: store.id, domain, path, project, subject });
  const id = newId("doc");
  const [stored] = await db.$queryRaw<{ id: string }[]>`
    INSERT INTO document (id, "teamId", "storeId", domain, path, project, subject, key, "createdAt")
    VALUES (${id}, ${actor.teamId}, ${store.id}, ${domain}, ${path}, ${project}, ${subject}, ${key}, ${now()})
    ON CONFLICT (key) DO UPDATE SET key = excluded.key RETURNING id`;
  return stored?.id ?? id;
}
