import {
  browseTokens,
  browseTokensInput,
  byId,
  createToken,
  createTokenInput,
  listTokens,
  revokeToken,
} from "@memwarden/engine";
import { procedure, router } from "../trpc";

export const tokensRouter = router({
  list: procedure.query(({ ctx }) => listTokens(ctx.engine)),
  create: procedure.input(createTokenInput).mutation(({ ctx, input }) => createToken(ctx.engine, input)),
  revoke: procedure.input(byId).mutation(({ ctx, input }) => revokeToken(ctx.engine, input)),
  browse: procedure.input(browseTokensInput).query(({ ctx, input }) => browseTokens(ctx.engine, input)),
});
