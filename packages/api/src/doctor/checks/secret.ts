import { statSync } from "node:fs";
import { isSecretOf } from "@memwarden/engine";
import { keyFilesIn, loadSecret } from "../../services/secret";
import { fail, messageOf, ok, type Patient, type Verdict, warn } from "../check";

const READABLE_BY_OTHERS = 0o044;

/** It asks what the next start would, since a running server does not notice that its key file is gone. */
export async function checkSecret({ settings, system: { db } }: Patient): Promise<Verdict> {
  if (await isSecretOf(db, undefined)) return ok("Nothing is encrypted yet.");
  try {
    await loadSecret(db, settings);
  } catch (error) {
    return fail(
      messageOf(error),
      "Give the server the right secret before its next start, which fails without it.",
    );
  }
  if (settings.MEMWARDEN_SECRET) return ok("MEMWARDEN_SECRET is the database's encryption key.");
  const { file } = keyFilesIn(settings.MEMWARDEN_HOME);
  return process.platform !== "win32" && statSync(file).mode & READABLE_BY_OTHERS
    ? warn(`Other users can read the encryption key in ${file}.`, "Run `chmod 600` on it.")
    : ok(`${file} holds the database's encryption key.`);
}
