import { callTRPCProcedure, TRPCError } from "@trpc/server";
import { checkSpelling } from "../rest/check-spelling";
import { errorResponse } from "../rest/error-response";
import { REST_BASE } from "../rest/openapi";
import { parseJsonObject, readBody } from "../rest/read-body";
import type { Services } from "../services/services";
import { admit, type RequestContext } from "../trpc";
import { withoutUnset } from "./fields";
import { handleRetrieval } from "./handle-retrieval";
import { operationsRouter } from "./operations";
import { OPERATIONS, toolDocument } from "./tool-document";

const PLATFORMS = ["dify", "coze"] as const;
type Platform = (typeof PLATFORMS)[number];

export function platformOf(path: string): Platform | undefined {
  return PLATFORMS.find((platform) => path.split("/")[1] === platform);
}

/** The door for Dify and Coze. Each has its own address, which stamps its calls with its name. */
export async function handlePlatform(
  services: Services,
  request: Request,
  platform: Platform,
): Promise<Response> {
  const base = `${REST_BASE}/${platform}`;
  // Older versions of Dify join an address that ends in a slash to "/retrieval".
  const path = new URL(request.url).pathname.slice(base.length).replace(/^\/+/, "/").replace(/\/$/, "");
  const headers = new Headers(request.headers);
  if (!headers.has("X-Memwarden-Trigger")) headers.set("X-Memwarden-Trigger", platform);
  const ctx: RequestContext = { services, headers, door: "api" };
  const isPost = request.method === "POST";

  if (platform === "dify" && path === "/retrieval" && isPost) return handleRetrieval(ctx, request);
  try {
    if (path === "/openapi.json") return fresh(toolDocument(originOf(services, request) + base));
    const operation = OPERATIONS.find((one) => isPost && one.path === path);
    if (!operation) {
      const message = `There is no route ${request.method} ${base}${path}. See ${base}/openapi.json.`;
      throw new TRPCError({ code: "NOT_FOUND", message });
    }
    const admitted = await admit(ctx);
    const input = withoutUnset(parseJsonObject(await readBody(request)));
    checkSpelling(operation.input, input);
    return fresh(
      await callTRPCProcedure({
        router: operationsRouter,
        path: operation.name,
        type: "mutation",
        ctx: admitted,
        getRawInput: async () => input,
        signal: request.signal,
        batchIndex: 0,
      }),
    );
  } catch (error) {
    return errorResponse(error);
  }
}

function fresh(answer: unknown): Response {
  return Response.json(answer, { headers: { "Cache-Control": "no-store" } });
}

/** Unless one was set, the address by which the document was fetched: the platform can reach that. */
function originOf({ site }: Services, { url, headers }: Request): string {
  if (site.publicUrl) return site.publicUrl.origin;
  const protocol = headers.get("x-forwarded-proto")?.startsWith("https") ? "https" : "http";
  const asked = `${protocol}://${headers.get("host") ?? ""}`;
  return new URL(URL.canParse(asked) ? asked : url).origin;
}
