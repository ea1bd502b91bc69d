import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { forkProgram } from "@memwarden/db";
import type { Chunk } from "@memwarden/formats/documents/chunks";
import type { Problem } from "@memwarden/formats/documents/formats";
import type { DocumentText } from "@memwarden/formats/documents/read-document";
import { LIMITS } from "@memwarden/formats/limits";
import type { MaskRules } from "../../sensitive/masker";

// Files are parsed in another process. Recall goes on meanwhile, a file that hangs or
// exhausts its parser costs only that process, and its memory is given back afterwards.

export interface Upload {
  path: string;
  bytes: Uint8Array;
  domain: string;
  rules: MaskRules;
}

export interface ReadChunk extends Chunk {
  digest: string;
  cue?: string;
}

export interface ReadFile extends DocumentText {
  chunks: ReadChunk[];
  digest: string;
  /** The kinds of secret that were dropped from it. */
  secrets: string[];
  /** By placeholder, the personal values that were masked in it. */
  originals: Map<string, string>;
}

export type FileReading = ReadFile | { problem: Problem };

export const PROGRAM = {
  bundle: "reader.mjs",
  source: "packages/engine/src/documents/reader/reader-process.ts",
};
const MAX_HEAP_MB = 1_024;
const IDLE_MS = 10_000;

const EXHAUSTED: Problem = {
  code: "too_large",
  message: `Reading the file took over ${LIMITS.documentSeconds} seconds or too much memory. Split it into several files.`,
};

let reader: ChildProcess | undefined;
let idle: NodeJS.Timeout | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** A file's chunks, masked and without its secrets. Files take turns. Never call it inside a transaction. */
export function readFile(upload: Upload): Promise<FileReading> {
  const reading = queue.then(() => readNow(upload));
  queue = reading.catch(() => undefined);
  return reading;
}

async function readNow(upload: Upload): Promise<FileReading> {
  clearTimeout(idle);
  if (!reader?.connected || reader.killed) reader = await startReader();
  const child = reader;
  const limit = setTimeout(() => child.kill("SIGKILL"), LIMITS.documentSeconds * 1_000);
  try {
    // A send fails when the reader has died, which its exit tells. Without a callback that could end the server.
    child.send(upload, () => {});
    return (await nextMessage<FileReading>(child)) ?? { problem: EXHAUSTED };
  } finally {
    clearTimeout(limit);
    idle = setTimeout(() => child.kill(), IDLE_MS).unref();
  }
}

async function startReader(): Promise<ChildProcess> {
  const child = forkProgram(PROGRAM, [`--max-old-space-size=${MAX_HEAP_MB}`]);
  if (!(await nextMessage(child))) throw new Error("The document reader did not start. Reinstall Memwarden.");
  child.unref();
  child.channel?.unref();
  return child;
}

/** Undefined if the process ends first. */
async function nextMessage<Message>(child: ChildProcess): Promise<Message | undefined> {
  const done = new AbortController();
  try {
    return await Promise.race([
      once(child, "message", done).then(([message]): Message => message),
      once(child, "exit", done).then(() => undefined),
    ]);
  } finally {
    done.abort();
  }
}
