import { randomUUID } from "node:crypto";
import { readdir, readFile, rename, rm, stat, unlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { makeFolder } from "@memwarden/db";
import { z } from "zod";

// Only one process can open the embedded database, so a command asks that one, by a file in the database's folder.
// Whoever can write there could change the database anyway, and nothing on the network leads here.

const PATIENCE_MS = 30_000;
const POLL_MS = 100;

const answerSchema = z.object({ result: z.unknown().optional(), error: z.string().optional() });

function folderIn(dataDir: string): string {
  return join(/* turbopackIgnore: true */ dataDir, "mailbox");
}

async function writeWhole(file: string, content: unknown): Promise<void> {
  await writeFile(`${file}.draft`, JSON.stringify(content));
  await rename(`${file}.draft`, file);
}

/** Removing a request is what claims it, so it is either withdrawn or carried out. */
function claim(file: string): Promise<boolean> {
  return unlink(file).then(
    () => true,
    () => false,
  );
}

/** The command's side. */
export async function askServer(dataDir: string, request: unknown): Promise<unknown> {
  const name = join(/* turbopackIgnore: true */ folderIn(dataDir), randomUUID());
  const silence = `The process that has the database in ${dataDir} open did not answer`;
  await writeWhole(`${name}.request`, request).catch((cause: unknown) => {
    throw new Error(`${silence}. If it is starting, try again. Otherwise stop it first.`, { cause });
  });
  for (let waited = 0; waited < 2 * PATIENCE_MS; waited += POLL_MS) {
    await setTimeout(POLL_MS);
    const text = await readFile(`${name}.answer`, "utf8").catch(() => undefined);
    if (text !== undefined) {
      await rm(`${name}.answer`, { force: true });
      const { result, error } = answerSchema.parse(JSON.parse(text));
      if (error !== undefined) throw new Error(error);
      return result;
    }
    if (waited >= PATIENCE_MS && (await claim(`${name}.request`)))
      throw new Error(`${silence}, and nothing was changed. Stop it, and run this again.`);
  }
  throw new Error(`${silence} in time, but may still do it. Run this again.`);
}

/** The server's side, to be called often. What a command that was killed left behind is dropped. */
export async function answerMailbox(
  dataDir: string,
  work: (request: unknown) => Promise<unknown>,
): Promise<void> {
  const folder = folderIn(dataDir);
  makeFolder(folder);
  for (const name of await readdir(/* turbopackIgnore: true */ folder)) {
    const file = join(/* turbopackIgnore: true */ folder, name);
    const writtenAt = (await stat(/* turbopackIgnore: true */ file).catch(() => undefined))?.mtimeMs ?? 0;
    if (Date.now() - writtenAt > 2 * PATIENCE_MS) await claim(file);
    if (!name.endsWith(".request")) continue;
    const text = await readFile(/* turbopackIgnore: true */ file, "utf8").catch(() => undefined);
    if (text === undefined || !(await claim(file))) continue;
    const answer = await work(JSON.parse(text)).then(
      (result) => ({ result }),
      (error: Error) => ({ error: error.message }),
    );
    await writeWhole(file.replace(/request$/, "answer"), answer);
  }
}
