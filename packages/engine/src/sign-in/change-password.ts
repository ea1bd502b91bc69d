import { type System, transactAlone } from "../context";
import { EngineError } from "../errors";
import { recordForPerson } from "./record-for-person";

export async function passwordOf({ db }: System, userId: string): Promise<{ email: string; hash: string }> {
  const account = await db.account.findFirst({
    where: { userId, providerId: "credential" },
    include: { user: true },
  });
  if (account?.password) return { email: account.user.email, hash: account.password };
  throw new EngineError("CONFLICT", "Your account has no password here. Change it at your sign-in provider.");
}

/** Ends every session of the person's. `from` is the hash that they proved, so a reset meanwhile stands. */
export function changePassword(
  system: System,
  { userId, from, to }: { userId: string; from: string; to: string },
): Promise<void> {
  return transactAlone(system, "people", async (system) => {
    const { db } = system;
    const { count } = await db.account.updateMany({
      where: { userId, providerId: "credential", password: from },
      data: { password: to, updatedAt: system.now() },
    });
    if (count === 0) throw new EngineError("CONFLICT", "The password has just been reset. Use the new one.");
    await db.signIn.deleteMany({ where: { userId } });
    const person = await db.user.findUniqueOrThrow({ where: { id: userId } });
    await recordForPerson(system, person, "member.password_changed", "dashboard");
  });
}
