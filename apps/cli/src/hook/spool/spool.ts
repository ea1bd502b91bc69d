import { existsSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { homeFolder } from "../../config/home-folder";
import { digest } from "../digest";
import { makeFolder, namesIn, readJson, writeJson } from "../own-files";
import type { SessionState } from "../session/state";
import { type Upload, uploadSchema } from "./upload";

/** A file in the spool. Its name sorts it, and says whose it is without being opened. */
export interface Spooled {
  name: string;
  keyDigest: string;
  sessionDigest: string;
}

const NAME = /^\d+-(\w+)-(\w+)-\d+\.json$/;

export function spoolPath(...names: string[]): string {
  return join(homeFolder(), "spool", ...names);
}

export function enqueue(upload: Upload, key: string, state: SessionState): void {
  // A session's uploads keep their order even when the clock is set back.
  state.position = Math.max(Date.now() * 1_000, state.position + 1);
  const name = [state.position, digest(key), digest(upload.sessionId), process.pid].join("-");
  writeJson(spoolPath(`${name}.json`), upload);
}

/** Oldest first. */
export function listSpool(): Spooled[] {
  return namesIn(spoolPath()).flatMap((name) => {
    const [, keyDigest, sessionDigest] = NAME.exec(name) ?? [];
    return keyDigest && sessionDigest ? { name, keyDigest, sessionDigest } : [];
  });
}

/** Undefined when another hook has delivered it meanwhile. */
export function readSpooled({ name }: Spooled): Upload | "damaged" | undefined {
  const upload = uploadSchema.safeParse(readJson(spoolPath(name))).data;
  return upload ?? (existsSync(spoolPath(name)) ? "damaged" : undefined);
}

export function removeSpooled({ name }: Spooled): void {
  rmSync(spoolPath(name), { force: true });
}

/** Answers with the file's new place. */
export function setAside({ name }: Spooled): string {
  makeFolder(spoolPath("refused"));
  renameSync(spoolPath(name), spoolPath("refused", name));
  return spoolPath("refused", name);
}
