import { maskInput, recallInput, recallItems, restoreAnswer } from "@memwarden/engine";
import type { TRPCError } from "@trpc/server";
import { getHTTPStatusCodeFromError } from "@trpc/server/http";
import { z } from "zod";
import { publicError } from "../errors";
import { bearerOf } from "../identify";
import { parsed } from "../parsed";
import { errorResponse } from "../rest/error-response";
import { parseJsonObject, readBody } from "../rest/read-body";
import { admit, type RequestContext, router } from "../trpc";
import { knowledgeRange, metadataCondition } from "./knowledge-range";
import { agentProcedure } from "./operations";

/** `top_k` alone decides how much is served. */
const MOST = { records: 200, tokens: 200_000 };
const DIFY_CODES = { badHeader: 1001, refusedKey: 1002, noKnowledge: 2001 };

const retrievalInput = z.object({
  knowledge_id: z.string().trim().max(2_000).default(""),
  query: z.string().trim().default(""),
  retrieval_setting: z
    .object({ top_k: z.int().min(1).optional(), score_threshold: z.number().min(0).max(1).optional() })
    .default({}),
  metadata_condition: metadataCondition.optional(),
});

const retrievalRouter = router({
  retrieve: agentProcedure.input(retrievalInput).mutation(async ({ ctx, input }) => {
    const { query, retrieval_setting: setting } = input;
    // Dify tests an address and its key with an empty body, or an empty query.
    if (!query) return { records: [] };
    const asked = parsed(recallInput, {
      ...knowledgeRange(input.knowledge_id, input.metadata_condition),
      query,
      limit: setting.top_k && Math.min(setting.top_k, MOST.records),
      minScore: setting.score_threshold,
      maxTokens: MOST.tokens,
    });
    const masked = await maskInput(ctx.engine, asked);
    const recalled = await recallItems(masked.context, masked.input);
    const { traceId, items } = await restoreAnswer(ctx.engine, { subject: asked.subject }, recalled);
    return {
      records: items.map(({ lines, text, score, ...facts }) => ({
        // Only `content` reaches the model, so it carries the date, the source and any warning.
        content: lines,
        score: Math.min(1, Math.max(0, score)),
        title: facts.file ?? `${facts.kind} ${facts.id}`,
        metadata: { ...facts, traceId },
      })),
    };
  }),
});

/** Dify's external knowledge API, on the one recall pipeline. */
export async function handleRetrieval(ctx: RequestContext, request: Request): Promise<Response> {
  try {
    const admitted = await admit(ctx);
    const body = parseJsonObject(await readBody(request));
    const answer = await retrievalRouter.createCaller(admitted).retrieve(body);
    return Response.json(answer, { headers: { "Cache-Control": "no-store" } });
  } catch (failure) {
    const error = publicError(failure);
    const { status, code } = difyCodeOf(error, request.headers);
    const { headers } = errorResponse(error);
    return Response.json({ error_code: code, error_msg: error.message }, { status, headers });
  }
}

/** Older versions of Dify take a key for good unless it is answered with 403. */
function difyCodeOf(error: TRPCError, headers: Headers): { status: number; code: number } {
  const status = getHTTPStatusCodeFromError(error);
  if (status === 401 || status === 403)
    return { status: 403, code: bearerOf(headers) ? DIFY_CODES.refusedKey : DIFY_CODES.badHeader };
  return { status, code: status === 404 ? DIFY_CODES.noKnowledge : status };
}
