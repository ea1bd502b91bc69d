import type { PersonalToken } from "@memwarden/db";
import { z } from "zod";
import type { Context } from "../context";
import { pageOfRows } from "../page-of-rows";
import { type Page, tableFields } from "../paging";
import { TABLES, TOKEN_SCOPES } from "../vocabulary";
import { listTokens } from "./list-tokens";

export const browseTokensInput = z.object({
  ...tableFields(TABLES.tokens),
  scope: z.enum(TOKEN_SCOPES).optional(),
});

export async function browseTokens(
  context: Context,
  { scope, ...input }: z.infer<typeof browseTokensInput>,
): Promise<Page<Omit<PersonalToken, "hash">>> {
  const tokens = (await listTokens(context)).filter(({ scopes }) => !scope || scopes.includes(scope));
  return pageOfRows(
    tokens.reverse(),
    {
      // One that never expires outlasts them all.
      places: (token) => ({ ...token, expiresAt: token.expiresAt ?? Number.MAX_SAFE_INTEGER }),
      searched: ({ name, hint }) => [name, hint],
    },
    input,
  );
}
