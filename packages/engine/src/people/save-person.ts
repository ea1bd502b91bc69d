import type { User } from "@memwarden/db";
import { z } from "zod";
import type { System } from "../context";
import { EngineError } from "../errors";
import { label } from "../fields";
import { newId } from "../ids";

export const personFields = {
  name: label,
  email: z
    .string()
    .trim()
    .toLowerCase()
    .max(320)
    .pipe(z.email("Expected an email address, such as you@example.com")),
};

/** The sign-in library owns the hashing, so the engine never sees a password. */
export interface NewPerson {
  name: string;
  email: string;
  passwordHash: string;
}

/** Creates a person who can sign in, or with `id` gives an existing one their name and password. */
export async function savePerson(
  { db, now }: System,
  person: NewPerson & { emailVerified?: boolean },
  id: string = newId("usr"),
): Promise<User> {
  const { name, email, emailVerified, passwordHash } = person;
  if (await db.user.findFirst({ where: { email, id: { not: id } } })) {
    throw new EngineError("CONFLICT", "This email address already has an account. Sign in with it first.");
  }
  const times = { createdAt: now(), updatedAt: now() };
  const accounts = {
    create: { id: newId("acc"), providerId: "credential", accountId: id, password: passwordHash, ...times },
  };
  return db.user.upsert({
    where: { id },
    create: { id, name, email, emailVerified, accounts, ...times },
    update: { name, email, emailVerified, accounts },
  });
}
