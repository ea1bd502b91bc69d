import { z } from "zod";
import { requirePerson } from "../access/permissions";
import { recordEvent } from "../audit/record-event";
import { type Context, transact } from "../context";
import { EngineError } from "../errors";
import { label, slug } from "../fields";
import { DEFAULT_STORES, LAYERS } from "../vocabulary";

export const dayCount = z.number().min(1).max(3_650);

export const saveKindInput = z.object({
  name: slug,
  layer: z.enum(LAYERS),
  defaultStore: z.enum(DEFAULT_STORES),
  staleWhen: label,
  halfLifeDays: dayCount.nullable(),
  lifetimeDays: dayCount.nullable(),
});

/** Adds a kind or changes its policy. A half-life applies at once; a lifetime, to later writes. */
export async function saveKind(context: Context, input: z.infer<typeof saveKindInput>): Promise<void> {
  requirePerson(context, "configure");
  if (input.layer !== "long_term" && (input.halfLifeDays ?? input.lifetimeDays) !== null) {
    throw new EngineError(
      "BAD_REQUEST",
      "Only long-term kinds fade. Leave the half-life and lifetime empty.",
    );
  }
  await transact(context, async (context) => {
    const key = { teamId: context.actor.teamId, name: input.name };
    const before = await context.db.kind.findUnique({ where: { teamId_name: key } });
    // Moving a kind to the permanent layer would make memories permanent that no person approved.
    if (before && before.layer !== input.layer) {
      throw new EngineError("CONFLICT", `"${input.name}" exists in another layer. Choose another name.`);
    }
    await context.db.kind.upsert({
      where: { teamId_name: key },
      create: { ...key, ...input },
      update: input,
    });
    const { name, halfLifeDays, lifetimeDays, defaultStore } = input;
    await recordEvent(context, {
      action: "kind.saved",
      target: { type: "kind", id: name },
      detail: { name, halfLifeDays, lifetimeDays, defaultStore },
    });
  });
}
