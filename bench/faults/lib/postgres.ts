import { execFile } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { createPool } from "../../../packages/db/src/create-pool";
import type { Query } from "./invariants";
import { options } from "./options";
import { Skip, type Trial } from "./trial";

const NOBODY = 65_534;

export interface Postgres {
  url: string;
  query: Query;
  start(): Promise<unknown>;
  /** `fast` ends the sessions in order. `immediate` is a crash, which the next start must recover from. */
  stop(mode: "fast" | "immediate"): Promise<unknown>;
}

/** A PostgreSQL server of the trial's own, on loopback. */
export async function startPostgres(trial: Trial): Promise<Postgres> {
  if (!existsSync(join(options.postgres, "pg_ctl")))
    throw new Skip(`${options.postgres} holds no pg_ctl. Name a PostgreSQL with pgvector in --postgres.`);
  const cwd = mkdtempSync(join(tmpdir(), "memwarden-postgres-"));
  trial.atEnd(() => rmSync(cwd, { recursive: true, force: true }));
  // PostgreSQL refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  if (user) chownSync(cwd, user.uid, user.gid);
  const run = (program: string, ...flags: string[]): Promise<unknown> =>
    promisify(execFile)(join(options.postgres, program), ["-D", "data", ...flags], { cwd, ...user });

  const port = await freePort();
  const url = `postgresql://postgres@127.0.0.1:${port}/postgres`;
  const postgres: Postgres = {
    url,
    start: () => run("pg_ctl", "-l", "log", "-o", `-h 127.0.0.1 -p ${port} -k ''`, "-t", "240", "start"),
    stop: (mode) => run("pg_ctl", "-m", mode, "-t", "240", "stop"),
    async query(sql, parameters) {
      const pool = createPool({ connectionString: url });
      return (await pool.query(sql, parameters).finally(() => pool.end())).rows;
    },
  };
  await run("initdb", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync");
  trial.atEnd(() => existsSync(join(cwd, "data", "postmaster.pid")) && postgres.stop("immediate"));
  await postgres.start();
  return postgres;
}

async function freePort(): Promise<number> {
  const holder = createServer().listen(0, "127.0.0.1");
  await once(holder, "listening");
  const { port } = holder.address() as AddressInfo;
  await once(holder.close(), "close");
  return port;
}
