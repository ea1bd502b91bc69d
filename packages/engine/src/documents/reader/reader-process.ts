// Runs in a process of its own: see read-file.ts.
import { Worker } from "node:worker_threads";
import { SKILLS_DOMAIN, UnreadableError } from "@memwarden/formats/documents/formats";
import { readDocument } from "@memwarden/formats/documents/read-document";
import { LIMITS, MB } from "@memwarden/formats/limits";
import { findInstruction } from "@memwarden/language/cues/instruction";
import { digestOf } from "../../ids";
import { Masker } from "../../sensitive/masker";
import { dropSecrets } from "../../sensitive/secrets";
import type { FileReading, ReadChunk, Upload } from "./read-file";

function redacting(masker: Masker): (text: string) => string {
  return (text) => {
    const dropped = dropSecrets(text);
    for (const kind of dropped.found) masker.secrets.add(kind);
    return masker.text(dropped.text);
  };
}

/** Markup can part a secret or a number from its label, so that it shows only once the file is parsed. */
async function stillHoldsAny({ path, domain, rules }: Upload, original: string): Promise<boolean> {
  const masker = new Masker(rules);
  const redact = redacting(masker);
  const { chunks } = await readDocument(path, Buffer.from(original), redact, domain);
  for (const chunk of chunks) redact(chunk.text);
  return hasRedacted(masker);
}

function hasRedacted({ secrets, originals }: Masker): boolean {
  return secrets.size + originals.size > 0;
}

async function read(upload: Upload): Promise<FileReading> {
  const { path, bytes, domain } = upload;
  const masker = new Masker(upload.rules);
  const redact = redacting(masker);
  const document = await readDocument(path, bytes, redact, domain);
  if (document.chunks.length > LIMITS.documentChunks) {
    const message = `The file makes ${document.chunks.length} chunks, over the limit of ${LIMITS.documentChunks}. Split it into several files.`;
    return { problem: { code: "too_large", message } };
  }

  const chunks = new Map<string, ReadChunk>();
  for (const { section, page, text: written } of document.chunks) {
    // A label may end one paragraph, and its secret begin the next.
    const text = redact(written);
    const digest = digestOf(section, text);
    const cue = findInstruction(`${path}\n${section}\n${text}`)?.words;
    if (!chunks.has(digest)) chunks.set(digest, { section, text, page, digest, cue });
  }
  const digest = digestOf(
    document.title,
    [...chunks.values()].map((chunk) => [chunk.digest, chunk.page]),
    // In a skill's script, even white space makes another version.
    ...(domain === SKILLS_DOMAIN ? [document.original] : []),
  );
  const isUnsafe =
    hasRedacted(masker) && document.original && (await stillHoldsAny(upload, document.original));
  const original = isUnsafe ? undefined : document.original;
  return {
    ...document,
    original,
    chunks: [...chunks.values()],
    digest,
    secrets: [...masker.secrets],
    originals: masker.originals,
  };
}

/** A PDF's streams inflate outside the heap and its limit, while this thread is too busy to look. */
const WATCH_MEMORY = `setInterval(() => {
  if (process.memoryUsage.rss() > ${LIMITS.documentReaderMb * MB}) process.kill(process.pid, "SIGKILL");
}, 50)`;
new Worker(WATCH_MEMORY, { eval: true, execArgv: [] }).unref();

/** Without a callback, an answer to a server that has stopped meanwhile is an uncaught error. */
function answer(message: FileReading | "ready"): void {
  process.send?.(message, () => {});
}

process.on("message", async (upload: Upload) => {
  const reading = await read(upload).catch((error: unknown): FileReading => {
    if (error instanceof UnreadableError) return { problem: error.problem };
    const cause = error instanceof RangeError ? "is nested too deeply to be read" : "could not be parsed";
    return {
      problem: { code: "damaged", message: `The file ${cause}. Export it again, or save it as plain text.` },
    };
  });
  answer(reading);
});
answer("ready");
