import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { DatabaseInUseError, openDatabase } from "@memwarden/db";
import {
  type PasswordReset,
  passwordResetSchema,
  resetPassword,
  resetPasswordInput,
} from "@memwarden/engine";
import { hashPassword } from "better-auth/crypto";
import type { z } from "zod";
import { askServer } from "../services/mailbox";
import { loadSecret } from "../services/secret";
import { readSettings, type Settings } from "../services/settings";
import { newPassword } from "./new-password";

const recovery = resetPasswordInput.omit({ passwordHash: true }).extend({ password: newPassword.optional() });

/** What `memwarden reset-password` runs. Without a password, it makes one and answers with it. */
export async function recoverPassword(
  environment: NodeJS.ProcessEnv,
  input: z.input<typeof recovery>,
): Promise<PasswordReset & { password?: string }> {
  const { success, data, error } = recovery.safeParse(input);
  if (!success)
    throw new Error(error.issues.map(({ path, message }) => `${path.join()}: ${message}.`).join(" "));
  const { password = randomBytes(15).toString("base64url"), ...person } = data;
  const done = await reset(readSettings(environment), {
    ...person,
    passwordHash: await hashPassword(password),
  });
  return data.password ? done : { ...done, password };
}

async function reset(settings: Settings, input: z.infer<typeof resetPasswordInput>): Promise<PasswordReset> {
  const { DATABASE_URL: url, MEMWARDEN_HOME: home } = settings;
  const dataDir = join(home, "database");
  if (!url && !existsSync(dataDir))
    throw new Error(
      `There is no database in ${home}. Run this with the server's MEMWARDEN_HOME or DATABASE_URL.`,
    );
  const database = await openDatabase(url ? { url } : { dataDir }).catch((error: unknown) => {
    if (!(error instanceof DatabaseInUseError)) throw error;
  });
  if (!database) return passwordResetSchema.parse(await askServer(dataDir, input));
  try {
    const db = database.client;
    return await resetPassword({ db, now: () => new Date(), secret: await loadSecret(db, settings) }, input);
  } finally {
    await database.close();
  }
}
