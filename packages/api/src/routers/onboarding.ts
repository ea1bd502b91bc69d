import {
  acceptInvitation,
  label,
  type NewPerson,
  personFields,
  readInvitation,
  setUp,
} from "@memwarden/engine";
import { TRPCError } from "@trpc/server";
import { hashPassword } from "better-auth/crypto";
import { z } from "zod";
import { newPassword } from "../sign-in/new-password";
import { requireSetupToken } from "../sign-in/setup-token";
import { requireOwnOrigin } from "../site/own-origin";
import { openProcedure, router } from "../trpc";

const token = z.string().trim().max(500);
const account = z.object({ ...personFields, password: newPassword });

async function newPerson({ password, ...person }: z.infer<typeof account>): Promise<NewPerson> {
  return { ...person, passwordHash: await hashPassword(password) };
}

export const onboardingRouter = router({
  setUp: openProcedure
    .input(z.object({ teamName: label, account, token: token.optional() }))
    .mutation(async ({ ctx: { services, headers }, input }) => {
      requireOwnOrigin(services.site, headers);
      await requireSetupToken(services, headers, input.token);
      await setUp(services.system, {
        teamName: input.teamName,
        token: input.token,
        lead: await newPerson(input.account),
      });
    }),

  invitation: openProcedure
    .input(z.object({ token }))
    .query(({ ctx, input }) => readInvitation(ctx.services.system, input)),

  /** Without an account, the person who is signed in joins. */
  join: openProcedure
    .input(z.object({ token, account: account.optional() }))
    .mutation(async ({ ctx: { services, headers }, input: { token, account } }) => {
      requireOwnOrigin(services.site, headers);
      if (account) return acceptInvitation(services.system, { token, person: await newPerson(account) });
      const id = await services.auth.signedInUserId(headers);
      if (!id) throw new TRPCError({ code: "UNAUTHORIZED", message: "Sign in, or fill in a new account." });
      return acceptInvitation(services.system, { token, person: { id } });
    }),
});
