import { checkEmbeddings, type Monitor, type System } from "@memwarden/engine";
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import { PARTS } from "../degraded/degradation";
import type { Degradations } from "../degraded/degradations";

const REQUEST_SECONDS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10];
const JOB_SECONDS = [0.1, 1, 10, 60, 600];
/** A scrape is answered even while the database hangs, which is when it matters most. */
const READ_MS = 3_000;

export interface Metrics extends Pick<Monitor, "wrote" | "recalled" | "ran"> {
  registry: Registry;
  answered(labels: { method: string; route: string; status: number }, seconds: number): void;
}

/** Every label comes from a fixed list. None names a team, a caller or anything that they sent. */
export function createMetrics(system: System, degradations: Degradations): Metrics {
  const registry = new Registry();
  const named = <Label extends string>(name: string, help: string, ...labelNames: Label[]) => ({
    name: `memwarden_${name}`,
    help,
    labelNames,
    registers: [registry],
  });
  const gauge = (name: string, help: string, read: () => Promise<number>, failed = Number.NaN): Gauge =>
    new Gauge({
      ...named(name, help),
      async collect() {
        const late = new Promise<number>((resolve) => setTimeout(resolve, READ_MS, failed).unref());
        this.set(await Promise.race([read().catch(() => failed), late]));
      },
    });

  const requests = new Counter(
    named("http_requests_total", "Requests answered", "method", "route", "status"),
  );
  const latency = new Histogram({
    ...named("http_request_duration_seconds", "Time to answer a request", "route"),
    buckets: REQUEST_SECONDS,
  });
  const writes = new Counter(named("writes_total", "Writes that the gate judged, by its answer", "outcome"));
  const recalls = new Counter(named("recalls_total", "Recalls", "result", "search"));
  const jobs = new Counter(named("jobs_total", "Background jobs run", "name", "result"));
  const jobTime = new Histogram({
    ...named("job_duration_seconds", "Time that a job took", "name"),
    buckets: JOB_SECONDS,
  });
  const { db } = system;
  gauge("database_up", "Whether the database answers", () => db.$queryRaw`SELECT 1`.then(() => 1), 0);
  gauge("proposals_pending", "Proposals that wait for a person, demos aside", () =>
    db.proposal.count({ where: { status: "pending", team: { isDemo: false } } }),
  );
  gauge("embeddings_pending", "Texts that wait for a vector", () =>
    checkEmbeddings(system).then(({ pending }) => pending),
  );
  new Gauge({
    ...named("degraded", "Whether the server is doing without a part", "part"),
    collect() {
      for (const part of PARTS) this.set({ part }, degradations.of(part) ? 1 : 0);
    },
  });
  collectDefaultMetrics({ register: registry });

  return {
    registry,
    answered(labels, seconds) {
      requests.inc(labels);
      latency.observe({ route: labels.route }, seconds);
    },
    wrote: (outcome) => writes.inc({ outcome }),
    recalled: ({ served, byMeaning }) =>
      recalls.inc({ result: served > 0 ? "served" : "empty", search: byMeaning ? "hybrid" : "keyword" }),
    ran(name, result, seconds) {
      jobs.inc({ name, result });
      jobTime.observe({ name }, seconds);
    },
  };
}
