import { randomBytes } from "node:crypto";
import { type Database, DatabaseInUseError, openDatabase } from "@memwarden/db";
import {
  type PasswordReset,
  passwordResetSchema,
  resetPassword,
  resetPasswordInput,
} from "@memwarden/engine";
import { hashPassword } from "better-auth/crypto";
import type { z } from "zod";
import { existingPlaceOf } from "../services/existing-place";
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
  const place = existingPlaceOf(settings);
  let database: Database;
  try {
    database = await openDatabase(place);
  } catch (error) {
    if (!(error instanceof DatabaseInUseError && "dataDir" in place)) throw error;
    return passwordResetSchema.parse(await askServer(place.dataDir, input));
  }
  try {
    const db = database.client;
    return await resetPassword({ db, now: () => new Date(), secret: await loadSecret(db, settings) }, input);
  } finally {
    await database.close();
  }
}
