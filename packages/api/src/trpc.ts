import { type Actor, type Context, maskInput, once, scrub } from "@memwarden/engine";
import { type AnyProcedure, initTRPC } from "@trpc/server";
import type { OpenApiMeta } from "trpc-to-openapi";
import { checkStorable } from "./check-storable";
import { publicError } from "./errors";
import { bearerOf, identifyByCookie, identifyByKey } from "./identify";
import { maskInputOf, restored } from "./masking";
import { idempotencyKeyOf, triggerOf } from "./request-headers";
import type { Services } from "./services/services";

export interface RequestContext {
  services: Services;
  headers: Headers;
  /** Only the dashboard's door takes a sign-in cookie in place of a key. */
  door: "api" | "dashboard";
  /** Set once the door has admitted the caller. */
  actor?: Actor;
}

const trpc = initTRPC.context<RequestContext>().meta<OpenApiMeta>().create({ isDev: false });

/** Every procedure is masked by being put in a router. */
export const router: typeof trpc.router = (parts) => {
  const made = trpc.router(parts);
  // At run time they are flat, so this also reaches those of a plain object among the parts.
  for (const one of Object.values(made._def.procedures)) maskInputOf(one as AnyProcedure);
  return made;
};

const baseProcedure = trpc.procedure.use(async ({ ctx, next }) => {
  const result = await ctx.services.traffic.during((giveWay) => next({ ctx: { giveWay } }));
  if (result.ok) return result;
  throw publicError(result.error);
});

/** For the few calls that come before anybody is signed in. */
export const openProcedure = baseProcedure.use(async ({ getRawInput, next }) => {
  checkStorable(await getRawInput());
  return next();
});

const isBrowser = ({ door, headers }: RequestContext): boolean => door === "dashboard" && !bearerOf(headers);

function identify(caller: RequestContext): Promise<Actor> {
  const { services, headers } = caller;
  return isBrowser(caller) ? identifyByCookie(services, headers) : identifyByKey(services, bearerOf(headers));
}

/** A door calls it before it reads a body, so that a stranger or a caller over the rate limit costs next to nothing. */
export async function admit(caller: RequestContext): Promise<RequestContext> {
  return { ...caller, actor: await caller.services.traffic.during(() => identify(caller)) };
}

/** Finds out who is calling. What they may do is for the engine to say. */
export async function engineFor(caller: RequestContext, giveWay: Context["giveWay"]): Promise<Context> {
  const { services, headers } = caller;
  const actor = caller.actor ?? (await identify(caller));
  const trigger = scrub(triggerOf(headers) ?? (isBrowser(caller) ? "dashboard" : "api"));
  const engine = { ...services.system, actor, giveWay, trigger };
  return { ...engine, trigger: (await maskInput(engine, trigger)).input };
}

export const procedure = baseProcedure.use(async ({ ctx, path, getRawInput, next }) => {
  const engine = await engineFor(ctx, ctx.giveWay);
  checkStorable(await getRawInput());
  const result = await next({ ctx: { engine } });
  // Last of all, so that no original is in an answer that is stored for an idempotency key.
  return result.ok
    ? { ...result, data: await restored(engine, path, await getRawInput(), result.data) }
    : result;
});

const afterIdentity = initTRPC.context<{ engine: Context; headers: Headers }>().create().procedure;

/**
 * For a change that honours `Idempotency-Key`. Reads need none, and an answer that holds a secret
 * must not be stored. What follows it runs in a transaction.
 */
export const oncePerKey = afterIdentity.use(async ({ ctx, path, getRawInput, next }) => {
  const key = idempotencyKeyOf(ctx.headers);
  if (!key) return next();
  const data = await once(ctx.engine, { key, request: [path, await getRawInput()] }, async (engine) => {
    const result = await next({ ctx: { engine } });
    if (!result.ok) throw result.error;
    return result.data;
  });
  // tRPC has no public way for a middleware to answer by itself.
  return { ok: true, data, marker: "middlewareMarker" } as Awaited<ReturnType<typeof next>>;
});

export const retriableProcedure = procedure.concat(oncePerKey);
