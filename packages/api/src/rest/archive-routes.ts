import {
  type Context,
  exportArchive,
  exportArchiveInput,
  maskInput,
  requireRestorer,
  restoredSchema,
  restoreInput,
  restoreTeam,
} from "@memwarden/engine";
import { MAX_ZIP_MB } from "@memwarden/formats/portable/zip";
import { TRPCError } from "@trpc/server";
import { z } from "zod";
import { checkStorable } from "../check-storable";
import { parsed } from "../parsed";
import type { Services } from "../services/services";
import { hostRefusal } from "../site/known-host";
import { engineFor, type RequestContext } from "../trpc";
import { errorResponse } from "./error-response";
import { readBytes } from "./read-body";

// A zip is no JSON, so these two routes are not tRPC procedures.

const ZIP = "application/zip";
const NO_STORE = { "Cache-Control": "no-store" };
const zipContent = { [ZIP]: { schema: { type: "string", format: "binary" } } };

interface ArchiveRoute {
  method: "GET" | "POST";
  answer(engine: Context, request: Request): Promise<Response>;
  /** Its operation in the OpenAPI document. */
  described(): object;
}

const exportRoute: ArchiveRoute = {
  method: "GET",
  async answer(engine, request) {
    const { input } = await maskInput(engine, queryOf(request, exportArchiveInput));
    const zip = await exportArchive(engine, input);
    const headers = {
      "Content-Type": ZIP,
      "Content-Disposition": 'attachment; filename="memwarden-export.zip"',
    };
    return new Response(zip as Uint8Array<ArrayBuffer>, { headers: { ...headers, ...NO_STORE } });
  },
  described: () => ({
    operationId: "exports-portable",
    summary: "Export all that the caller may read, as a zip",
    description: "An agent key gets what it is served in the scope that it names. A person names none.",
    tags: ["exports"],
    parameters: parametersOf(exportArchiveInput),
    responses: { 200: { description: "The portable layout", content: zipContent } },
  }),
};

const restoreRoute: ArchiveRoute = {
  method: "POST",
  async answer(engine, request) {
    const input = queryOf(request, restoreInput);
    requireRestorer(engine);
    const zip = await readBytes(request, MAX_ZIP_MB, "Leave out long_term/embeddings, which is made again");
    return Response.json(await restoreTeam(engine, { ...input, zip }), { headers: NO_STORE });
  },
  described: () => ({
    operationId: "exports-restore",
    summary: "Restore an export into an empty team",
    description: `The body is the zip, of ${MAX_ZIP_MB} MB at most. It needs a lead, with the approve and admin scopes.`,
    tags: ["exports"],
    parameters: parametersOf(restoreInput),
    requestBody: { required: true, content: zipContent },
    responses: {
      200: {
        description: "What was restored",
        content: { "application/json": { schema: jsonSchemaOf(restoredSchema) } },
      },
    },
  }),
};

export const ARCHIVE_ROUTES = new Map([
  ["/exports/portable", exportRoute],
  ["/restores", restoreRoute],
]);

export function archivePaths(): object {
  return Object.fromEntries(
    [...ARCHIVE_ROUTES].map(([path, { method, described }]) => [
      path,
      { [method.toLowerCase()]: { ...described(), security: [{ bearer: [] }] } },
    ]),
  );
}

export function answerArchiveRoute(
  route: ArchiveRoute,
  caller: RequestContext,
  request: Request,
): Promise<Response> {
  return caller.services.traffic
    .during(async (giveWay) => route.answer(await engineFor(caller, giveWay), request))
    .catch(errorResponse);
}

/** The dashboard's door to the same routes. It takes only a POST, which no link on another site can make with the cookie. */
export async function handleArchive(services: Services, request: Request): Promise<Response> {
  const refusal = hostRefusal(services.site, request.headers);
  if (refusal) return refusal;
  const route = ARCHIVE_ROUTES.get(new URL(request.url).pathname.slice("/api/archive".length));
  if (route && request.method === "POST")
    return answerArchiveRoute(route, { services, headers: request.headers, door: "dashboard" }, request);
  return errorResponse(
    new TRPCError({ code: "NOT_FOUND", message: "There is no such route. See /api/v1/openapi.json." }),
  );
}

function queryOf<Input>(request: Request, schema: z.ZodType<Input>): Input {
  const query = Object.fromEntries(new URL(request.url).searchParams);
  checkStorable(query);
  return parsed(schema, query);
}

function jsonSchemaOf(schema: z.ZodType): z.core.JSONSchema.BaseSchema {
  const { $schema, ...rest } = z.toJSONSchema(schema);
  return rest;
}

function parametersOf(input: z.ZodObject): object[] {
  return Object.entries(jsonSchemaOf(input).properties ?? {}).map(([name, schema]) => ({
    name,
    in: "query",
    schema,
  }));
}
