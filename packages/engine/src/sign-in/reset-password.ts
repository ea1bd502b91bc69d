import { z } from "zod";
import { type System, transactAlone } from "../context";
import { EngineError } from "../errors";
import { personFields, savePerson } from "../people/save-person";
import { forgetAttempts } from "./attempts";
import { recordForPerson } from "./record-for-person";

export const resetPasswordInput = z.object({
  email: personFields.email,
  newEmail: personFields.email.optional(),
  passwordHash: z.string(),
});

export const passwordResetSchema = z.object({
  name: z.string(),
  email: z.string(),
  sessionsEnded: z.number(),
  /** The person's tokens that still work. A reset leaves them, since programs depend on them. */
  tokens: z.number(),
});
export type PasswordReset = z.infer<typeof passwordResetSchema>;

/** For whoever holds the server's secret: no route leads here. It also undoes a link to the sign-in provider. */
export function resetPassword(
  system: System,
  { email, newEmail = email, passwordHash }: z.infer<typeof resetPasswordInput>,
): Promise<PasswordReset> {
  return transactAlone(system, "people", async (system) => {
    const { db } = system;
    const before = await db.user.findFirst({ where: { email, memberships: { some: {} } } });
    if (!before) throw await nobodyHas(system, email);
    const { id: userId, name } = before;
    if (newEmail !== email && (await db.user.findUnique({ where: { email: newEmail } })))
      throw new EngineError("CONFLICT", `${newEmail} already has an account. Choose another address.`);

    await db.account.deleteMany({ where: { userId } });
    const person = await savePerson(system, { name, email: newEmail, passwordHash }, userId);
    const { count: sessionsEnded } = await db.signIn.deleteMany({ where: { userId } });
    await forgetAttempts(system, newEmail);
    await recordForPerson(system, person, "member.password_reset", "cli");
    const tokens = await db.personalToken.count({
      where: { userId, revokedAt: null, OR: [{ expiresAt: null }, { expiresAt: { gt: system.now() } }] },
    });
    return { name, email: newEmail, sessionsEnded, tokens };
  });
}

async function nobodyHas({ db }: System, email: string): Promise<EngineError> {
  const leads = await db.user.findMany({
    where: { memberships: { some: { role: "lead", team: { isDemo: false } } } },
    orderBy: { email: "asc" },
  });
  const remedy =
    leads.length > 0
      ? `The leads are: ${leads.map((lead) => lead.email).join(", ")}.`
      : "There is no team yet: open the dashboard to create it.";
  return new EngineError("NOT_FOUND", `No member of a team has the email ${email}. ${remedy}`);
}
