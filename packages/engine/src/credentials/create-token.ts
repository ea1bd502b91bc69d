import { z } from "zod";
import { requirePerson } from "../access/permissions";
import { recordEvent } from "../audit/record-event";
import { type Context, transact } from "../context";
import { EngineError } from "../errors";
import { label } from "../fields";
import { newId } from "../ids";
import { addDays, earliest } from "../time";
import { TOKEN_SCOPES } from "../vocabulary";
import { newSecret } from "./secret";

export const createTokenInput = z.object({
  name: label,
  scopes: z
    .array(z.enum(TOKEN_SCOPES))
    .min(1)
    // Whoever can set grants can let writes skip review.
    .refine(
      (scopes) => !scopes.includes("admin") || scopes.includes("approve"),
      '"admin" needs "approve" beside it',
    ),
  expiresInDays: z.int().min(1).max(3_650).optional(),
});

export async function createToken(
  context: Context,
  { name, scopes, expiresInDays }: z.infer<typeof createTokenInput>,
): Promise<{ id: string; token: string }> {
  requirePerson(context, "personal");
  const { actor } = context;
  const beyond = scopes.find((scope) => !actor.scopes.includes(scope));
  if (beyond)
    throw new EngineError(
      "FORBIDDEN",
      `A token cannot give "${beyond}" without having it. Use the dashboard.`,
    );

  const { secret, ...stored } = newSecret("personalToken");
  const id = newId("tok");
  const createdAt = context.now();
  const asked = expiresInDays ? addDays(createdAt, expiresInDays) : null;
  // Otherwise a short-lived token could make itself a lasting one.
  const maker = actor.keyId
    ? await context.db.personalToken.findUnique({ where: { id: actor.keyId } })
    : null;
  const expiresAt = maker?.expiresAt ? earliest(asked ?? maker.expiresAt, maker.expiresAt) : asked;
  await transact(context, async (context) => {
    await context.db.personalToken.create({
      data: { id, teamId: actor.teamId, userId: actor.id, name, scopes, ...stored, createdAt, expiresAt },
    });
    await recordEvent(context, {
      action: "token.created",
      target: { type: "token", id },
      detail: { name, scopes },
    });
  });
  return { id, token: secret };
}
