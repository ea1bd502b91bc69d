import { randomUUID } from "node:crypto";
import { requirePerson } from "../access/permissions";
import type { Context } from "../context";
import { courierOf } from "./courier";
import { testBody } from "./message";
import { findWebhook } from "./webhook-view";

/** Sends one signed message at once. It covers no proposal, and leaves the schedule alone. */
export async function testWebhook(context: Context): Promise<{ error: string | null }> {
  requirePerson(context, "configure");
  const { url, secret } = await findWebhook(context);
  const courier = courierOf(context);
  const body = testBody(context.actor.name, courier.reviewUrl);
  const { error } = await courier.send({ url, secret, id: `msg_${randomUUID()}`, body });
  return { error };
}
