import type { Webhook } from "@memwarden/db";
import type { System } from "../context";
import { digestOf } from "../ids";
import { asJob } from "../upkeep/as-job";
import { courierOf } from "./courier";
import { readDigest } from "./digest";
import { digestBody } from "./message";
import { leaseEnd, nextDigestAt, nextTryAt } from "./schedule";
import { openWebhook } from "./sealed";

/** Side by side, so that a slow receiver does not hold up the other teams' digests. */
export async function sendDueDigests(system: System): Promise<void> {
  const due = await system.db.webhook.findMany({
    where: { dueAt: { lte: system.now() }, team: { isDemo: false } },
  });
  await Promise.all(due.map((webhook) => sendDigest(system, webhook)));
}

async function sendDigest(system: System, webhook: Webhook): Promise<void> {
  const { db, now } = system;
  const { teamId, url, secret, dueAt, announcedId } = webhook;
  const digest = await readDigest(system, webhook);
  if (!digest) {
    // What could not be announced has been decided meanwhile. The error stays until a delivery succeeds.
    if (webhook.failures > 0)
      await db.webhook.updateMany({ where: { teamId, dueAt }, data: { failures: 0 } });
    return;
  }
  // Of the servers that read this row, only the first finds it unchanged.
  const claim = await db.webhook.updateMany({
    where: { teamId, url, secret, dueAt },
    data: { dueAt: leaseEnd(now()) },
  });
  if (claim.count === 0) return;

  const courier = courierOf(system);
  const id = `msg_${digestOf(teamId, announcedId, digest.newestId)}`;
  const opened = await openWebhook(system, webhook);
  const body = digestBody(digest, now(), courier.reviewUrl);
  const outcome = await asJob(
    system,
    { job: "digest", teamId },
    () => courier.send({ url: opened.url, secret: opened.secret, id, body }),
    ({ error }) => error !== null,
  );

  const [at, failures] = [now(), webhook.failures + 1];
  const data =
    outcome.error === null
      ? {
          announcedId: digest.newestId,
          deliveredAt: at,
          failures: 0,
          dueAt: nextDigestAt(at, webhook.digestMinutes),
        }
      : { failures, dueAt: nextTryAt(at, failures, outcome.retryAfterMs) };
  // A lead may have set another address meanwhile, and that one has been told nothing.
  await db.webhook.updateMany({ where: { teamId, url }, data: { ...data, error: outcome.error } });
}
