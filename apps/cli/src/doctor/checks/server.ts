import { existsSync } from "node:fs";
import { join } from "node:path";
import type { DoctorCheck, Health } from "@memwarden/client";
import { clientFor } from "../../account/clients";
import { homeFolder } from "../../config/home-folder";
import { loadOperator } from "../../operator/load-operator";
import { describeFailure, hasStatus } from "../../terminal/failure";
import { askServer } from "../ask-server";

const LOOPBACK = /^(?:https?:\/\/)?(?:localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])(?:[:/]|$)/i;
const START = "Start it with `memwarden serve` or `npm start`, or set MEMWARDEN_URL to its address.";

interface Examination {
  isUp: boolean;
  checks: DoctorCheck[];
  reindexed?: number;
}

/** The server, and all that it stands on. One that answers is asked. Otherwise its database is opened, if that is here. */
export async function checkServer(url: string, repairs: boolean): Promise<Examination> {
  const health = await healthAt(url).catch((error: Error) => error);
  if (!(health instanceof Error)) {
    const { checks, reindexed } = await askServer(url, health, repairs);
    const server = { name: "server", status: "ok", message: `It answers at ${url}.` } as const;
    return { isUp: true, reindexed, checks: [server, ...checks] };
  }

  const { code, message } = describeFailure(health);
  if (hasStatus(health, 503) && code === "SERVICE_UNAVAILABLE") {
    const fix =
      "Check that PostgreSQL runs, and that the database's disk has room. The server's log says more.";
    const checks: DoctorCheck[] = [
      { name: "server", status: "ok", message: `It answers at ${url}.` },
      { name: "database", status: "fail", message, fix },
    ];
    return { isUp: false, checks };
  }
  const isHere =
    LOOPBACK.test(url) && (process.env.DATABASE_URL || existsSync(join(homeFolder(), "database")));
  if (!isHere) return { isUp: false, checks: [{ name: "server", status: "fail", message, fix: START }] };

  const { checks, reindexed } = await (await loadOperator()).examineStopped(process.env, repairs);
  // Stopping it for a check is no fault. An address that was asked for and does not answer is.
  const server: DoctorCheck = process.env.MEMWARDEN_URL
    ? { name: "server", status: "fail", message, fix: START }
    : { name: "server", status: "warn", message: `None is running at ${url}.`, fix: START };
  return { isUp: false, reindexed, checks: [server, ...checks] };
}

/** Async, so that an address which is no URL is a rejection too. */
async function healthAt(url: string): Promise<Health> {
  return clientFor({ url, key: "" }).health();
}
