import {
  browseErasures,
  browseErasuresInput,
  erase,
  eraseInput,
  erasureList,
  listErasures,
  listErasuresInput,
  receiptSchema,
} from "@memwarden/engine";
import { spend } from "../limits/rates";
import { route } from "../rest/route";
import { procedure, router } from "../trpc";

export const erasuresRouter = router({
  // It is safe to repeat as it is, and a stored answer would keep a digest of the erased text.
  erase: procedure
    .meta(
      route(
        "POST",
        "/erasures",
        "Erase a memory, a subject or a text for good",
        "Leads. An agent or its owner, within that agent's private memory and sessions.",
      ),
    )
    .input(eraseInput)
    .output(receiptSchema)
    .mutation(async ({ ctx: { services, engine }, input }) => {
      const { actor } = engine;
      if (actor.type === "agent" || actor.role !== "lead") await spend(services.rates.erasures, actor.id);
      return erase(engine, input);
    }),
  list: procedure
    .meta(route("GET", "/erasures", "List the receipts of erasures", "People."))
    .input(listErasuresInput)
    .output(erasureList)
    .query(({ ctx, input }) => listErasures(ctx.engine, input)),
  browse: procedure.input(browseErasuresInput).query(({ ctx, input }) => browseErasures(ctx.engine, input)),
});
