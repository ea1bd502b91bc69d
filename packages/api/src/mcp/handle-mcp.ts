import { Memwarden } from "@memwarden/client";
import { answerHttp } from "@memwarden/mcp";
import { TRPCError } from "@trpc/server";
import { bearerOf, identifyByKey } from "../identify";
import { errorResponse } from "../rest/error-response";
import { handleRest } from "../rest/handle-rest";
import { readBody } from "../rest/read-body";
import type { Services } from "../services/services";
import { hostRefusal } from "../site/known-host";
import { requireKnownOrigin } from "./require-known-origin";
import { scopeOfHeaders } from "./scope-of-headers";

/** The MCP door. Its tools call the REST door in this process, so the two cannot drift apart. */
export async function handleMcp(services: Services, request: Request): Promise<Response> {
  const refusal = hostRefusal(services.site, request.headers);
  if (refusal) return refusal;
  try {
    requireKnownOrigin(services, request.headers);
    const key = bearerOf(request.headers);
    if ((await identifyByKey(services, key)).type !== "agent") {
      const message = "MCP takes an agent key, not a person's token. Make one on your agent's page.";
      throw new TRPCError({ code: "FORBIDDEN", message });
    }
    const scope = scopeOfHeaders(request.headers);
    const body = await readBody(request);

    // The request has been counted against the rate limit. Only a batch, which holds many calls, counts again.
    const inner = body.trimStart().startsWith("[")
      ? services
      : { ...services, rates: { ...services.rates, key: undefined } };
    const client = new Memwarden({
      url: "http://localhost",
      key,
      retries: 0,
      fetch: (url, init) => handleRest(inner, new Request(url, init)),
    });
    const connection = { client: () => client, scope: () => scope, now: services.system.now };
    return await answerHttp(connection, request, body);
  } catch (error) {
    return errorResponse(error);
  }
}
