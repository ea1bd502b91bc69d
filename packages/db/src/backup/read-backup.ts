import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { z } from "zod";
import { readMigrations } from "../migrations/read-migrations";
import {
  type Batch,
  batchSchema,
  endSchema,
  FORMAT,
  FORMAT_VERSION,
  headerSchema,
  type Manifest,
} from "./format";

const OPENING = `{"format":"${FORMAT}"`;
const NEWLINE = 10;
const bodySchema = z.union([batchSchema, endSchema]);

class Refusal extends Error {}

/** Reads all of a backup, and throws unless it is whole and this version can restore it. */
export async function readBackup(file: string, take?: (batch: Batch) => Promise<void>): Promise<Manifest> {
  for await (const part of partsOf(file)) {
    if ("format" in part) return part;
    await take?.(part);
  }
  throw damaged(file, "it ends too soon");
}

/** Whether it starts as a backup does. */
export async function isBackup(file: string): Promise<boolean> {
  try {
    for await (const chunk of unzipped(file)) return chunk.toString("utf8", 0, OPENING.length) === OPENING;
  } catch (error) {
    // zlib's own codes mean that the file was read, and is something else.
    if (!(error as NodeJS.ErrnoException).code?.startsWith("Z_")) throw error;
  }
  return false;
}

/** The batches, and last the manifest if the file is whole. */
async function* partsOf(file: string): AsyncGenerator<Batch | Manifest> {
  const hash = createHash("sha256");
  let header: z.infer<typeof headerSchema> | undefined;
  let manifest: Manifest | undefined;
  try {
    for await (const line of linesOf(file)) {
      if (manifest) throw damaged(file, "more follows its end");
      if (!header) {
        header = headerOf(file, line.toString());
      } else {
        const body = bodySchema.parse(JSON.parse(line.toString()));
        if ("rows" in body) yield body;
        else if (body.sha256 === hash.copy().digest("hex")) manifest = { ...header, ...body };
        else throw damaged(file, "its checksum does not match");
      }
      hash.update(line);
    }
  } catch (error) {
    throw explain(file, error as NodeJS.ErrnoException);
  }
  if (!header) throw notABackup(file);
  if (manifest) yield manifest;
}

function headerOf(file: string, line: string): z.infer<typeof headerSchema> {
  if (!line.startsWith(OPENING)) throw notABackup(file);
  const newer = (sign: string): Error =>
    new Refusal(
      `${file} was made by a newer version of Memwarden: it has ${sign}. Upgrade Memwarden to restore it.`,
    );
  const content: unknown = JSON.parse(line);
  const { formatVersion } = headerSchema.pick({ formatVersion: true }).parse(content);
  if (formatVersion > FORMAT_VERSION) throw newer(`format ${formatVersion}`);

  const header = headerSchema.parse(content);
  const known = new Map(readMigrations().map(({ name, checksum }) => [name, checksum]));
  for (const { name, checksum } of header.migrations) {
    if (!known.has(name)) throw newer(`migration ${name}`);
    if (known.get(name) !== checksum)
      throw new Refusal(
        `${file} was made with another migration ${name}. Restore it with the version that made it.`,
      );
  }
  return header;
}

function unzipped(file: string): AsyncIterable<Buffer> {
  // An error of either stream reaches whoever iterates.
  return pipeline(
    createReadStream(/* turbopackIgnore: true */ file),
    createGunzip({ chunkSize: 256 * 1024 }),
    () => {},
  );
}

/** With their endings. Node's readline would also split at U+2028, which JSON leaves as it is. */
async function* linesOf(file: string): AsyncGenerator<Buffer> {
  let begun: Buffer[] = [];
  for await (let chunk of unzipped(file)) {
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE)) {
      yield Buffer.concat([...begun, chunk.subarray(0, end + 1)]);
      [begun, chunk] = [[], chunk.subarray(end + 1)];
    }
    begun.push(chunk);
  }
  if (begun.some(({ length }) => length > 0)) yield Buffer.concat(begun);
}

function explain(file: string, error: NodeJS.ErrnoException): Error {
  if (error instanceof Refusal) return error;
  if (error.code === "ENOENT") return new Refusal(`There is no file ${file}. Check the path.`);
  if (error.code === "EISDIR" || error.message === "incorrect header check") return notABackup(file);
  if (error.syscall)
    return new Refusal(`Cannot read ${file} (${error.code}). Check its permissions and its disk.`);
  if (error.code === "Z_BUF_ERROR") return damaged(file, "it ends too soon");
  // A parser's message would quote the rows.
  return damaged(
    file,
    error.code?.startsWith("Z_") ? "its checksum does not match" : "a line cannot be read",
  );
}

function damaged(file: string, sign: string): Error {
  return new Refusal(`The backup ${file} is damaged: ${sign}. Copy it again, or use another backup.`);
}

function notABackup(file: string): Error {
  return new Refusal(
    `${file} is not a backup. Name a file that \`memwarden backup\` wrote. A portable export goes in with \`memwarden import\`.`,
  );
}
