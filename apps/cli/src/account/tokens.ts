import { MemwardenError } from "@memwarden/client";
import * as z from "zod/mini";
import type { Connection } from "../config/agent-connection";

const failureSchema = z.object({
  error: z.object({ message: z.string(), data: z.object({ code: z.string() }) }),
});
const newTokenSchema = z.object({
  result: z.object({ data: z.object({ id: z.string(), token: z.string() }) }),
});

export async function createToken(
  connection: Connection,
  input: { name: string; scopes: string[] },
): Promise<{ id: string; token: string }> {
  return newTokenSchema.parse(await mutate(connection, "tokens.create", input)).result.data;
}

export async function revokeToken(connection: Connection, id: string): Promise<void> {
  await mutate(connection, "tokens.revoke", { id });
}

/** Tokens have no REST route, so this calls the dashboard's own procedures. */
async function mutate({ url, key }: Connection, procedure: string, input: object): Promise<unknown> {
  const response = await fetch(`${url}/api/trpc/${procedure}`, {
    method: "POST",
    headers: {
      Authorization: `Bearer ${key}`,
      "Content-Type": "application/json",
      "X-Memwarden-Trigger": "cli",
    },
    body: JSON.stringify(input),
    redirect: "manual",
    signal: AbortSignal.timeout(10_000),
  }).catch((cause: unknown) => {
    throw new MemwardenError("UNREACHABLE", `Cannot reach Memwarden at ${url}. Check the server.`, { cause });
  });
  const { ok, status } = response;
  const body: unknown = await response.json().catch(() => undefined);
  if (ok && body) return body;
  const error = failureSchema.safeParse(body).data?.error;
  const message = error?.message ?? `${url} answered ${status}. Check that any proxy passes /api/trpc on.`;
  throw new MemwardenError(error?.data.code ?? "BAD_RESPONSE", message, { status });
}
