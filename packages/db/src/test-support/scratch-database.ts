import { randomBytes } from "node:crypto";
import pg from "pg";

export type ScratchDatabase = { name: string; url: string; drop(): Promise<void> };

/** Creates an empty database on the server at `serverUrl`. */
export async function createScratchDatabase(serverUrl: string): Promise<ScratchDatabase> {
  const name = `memwarden_test_${randomBytes(8).toString("hex")}`;
  await runSql(serverUrl, `CREATE DATABASE ${name}`);
  const url = new URL(serverUrl);
  url.pathname = name;
  return { name, url: url.href, drop: () => runSql(serverUrl, `DROP DATABASE IF EXISTS ${name} (FORCE)`) };
}

export async function runSql(url: string, sql: string): Promise<void> {
  const connection = new pg.Client(url);
  await connection.connect();
  await connection.query(sql).finally(() => connection.end());
}
