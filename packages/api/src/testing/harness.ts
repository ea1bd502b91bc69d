import type { Database } from "@memwarden/db";
import { openTestDatabase } from "@memwarden/db/testing";
import type { Embedder } from "@memwarden/embedder";
import { embedWaiting } from "@memwarden/engine";
import { foundTestTeam } from "@memwarden/engine/testing";
import { afterAll, beforeAll, beforeEach } from "vitest";
import { handleTrpc } from "../handle-trpc";
import { handleMcp } from "../mcp/handle-mcp";
import { handleArchive } from "../rest/archive-routes";
import { handleRest } from "../rest/handle-rest";
import { appRouter } from "../router";
import { createServices, type Services } from "../services/services";
import { readSettings } from "../services/settings";
import { handleAuth } from "../sign-in/handle-auth";
import { listen } from "./listen";

export const DAY = 86_400_000;

/** A real database behind the real doors, for one test file. Each test makes teams of its own. */
export function useServer(
  variables: Record<string, string> = {},
  open: () => Promise<Database> = openTestDatabase,
) {
  let services: Services;
  let listener: ReturnType<typeof listen> | undefined;
  let offset = 0;
  const now = () => new Date(Date.now() + offset);

  async function start() {
    const settings = readSettings({
      MEMWARDEN_SECRET: "s".repeat(32),
      MEMWARDEN_RATE_LIMIT: "0",
      MEMWARDEN_EMBEDDINGS: "off",
      ...variables,
    });
    services = await createServices(await open(), settings);
    services.system.now = now;
  }

  beforeAll(start);
  beforeEach(() => {
    offset = 0;
  });
  afterAll(async () => {
    (await listener)?.close();
    await services.database.close();
  });

  const fetch = (path: string, init?: RequestInit) => {
    const request = new Request(`http://localhost${path}`, init);
    if (path.startsWith("/api/auth")) return handleAuth(services, request);
    if (path.startsWith("/api/archive")) return handleArchive(services, request);
    if (path.startsWith("/api/mcp")) return handleMcp(services, request);
    return (path.startsWith("/api/trpc") ? handleTrpc : handleRest)(services, request);
  };

  function as(key: string) {
    const headers = new Headers({ authorization: `Bearer ${key}` });
    const send = async (method: string, path: string, body?: unknown) => {
      const response = await fetch(`/api/v1${path}`, {
        method,
        headers,
        body: body === undefined ? body : JSON.stringify(body),
      });
      return { status: response.status, body: await response.json() };
    };
    const ok = async (method: string, path: string, body?: unknown) => {
      const answer = await send(method, path, body);
      if (answer.status !== 200)
        throw new Error(`${method} ${path}: ${answer.status} ${answer.body.message}`);
      return answer.body;
    };
    return {
      key,
      send,
      get: (path: string) => ok("GET", path),
      post: (path: string, body?: unknown) => ok("POST", path, body),
      put: (path: string, body?: unknown) => ok("PUT", path, body),
      write: (text: string, rest = {}) => ok("POST", "/memories", { text, ...rest }),
      recall: (query: string, rest = {}) => ok("POST", "/recall", { query, ...rest }),
      recalled: async (query: string, rest = {}) =>
        (await ok("POST", "/recall", { query, ...rest })).items.map((item: { text: string }) => item.text),
      trpc: appRouter.createCaller({ services, headers, door: "api" }),
    };
  }

  function person({ id, token }: { id: string; token: string }) {
    const client = as(token);
    const newAgent = async (name: string) => {
      const agent = await client.post("/agents", { name, tool: "test" });
      return { ...as(agent.key), id: agent.id as string };
    };
    return { ...client, id, newAgent };
  }

  async function newTeam() {
    const { addPerson, ...founder } = await foundTestTeam(services.system);
    const lead = person(founder);
    const [a, b] = [await lead.newAgent("a"), await lead.newAgent("b")];
    return {
      lead,
      a,
      b,
      teamId: founder.teamId,
      teamStoreId: founder.teamStoreId,
      newPerson: async (role: "lead" | "member" | "viewer") => person(await addPerson(role)),
      /** Agent `a` proposes it, and the lead approves. */
      share: async (text: string, rest = {}) => {
        const written = await a.write(text, rest);
        await lead.post(`/proposals/${written.proposalId}/approve`);
        return written;
      },
    };
  }

  /** Every row of every table, as text. */
  async function dump() {
    const db = services.database.client;
    const tables = await db.$queryRaw<{ name: string }[]>`
      SELECT tablename::text AS name FROM pg_tables WHERE schemaname = current_schema()`;
    const selects = tables.map(({ name }) => `SELECT '${name} ' || t::text AS line FROM "${name}" t`);
    const rows = await db.$queryRawUnsafe<{ line: string }[]>(selects.join(" UNION ALL "));
    return rows.map((row) => row.line).sort();
  }

  /** The same, without the keys, whose time of last use any call may move. */
  const contents = async () => (await dump()).filter((row) => !/^(personal_token|agent_key) /.test(row));

  /** The same doors on a real loopback port, for clients and processes. */
  const url = () => {
    listener ??= listen((request) => fetch(request.url.replace(/^http:\/\/[^/]+/, ""), request));
    return listener.then((one) => one.url);
  };

  return {
    url,
    services: () => services,
    as,
    dump,
    contents,
    fetch,
    newTeam,
    /** Closes the database for the length of `work`. It needs an `open` that finds the same one again. */
    whileStopped: async <T>(work: () => Promise<T>) => {
      await services.database.close();
      return work().finally(start);
    },
    now,
    db: () => services.database.client,
    /** Switches to this model if one is given, and works its queue until nothing is due. */
    embed: (embedder: Embedder | undefined = services.system.embedder) => {
      services.system.embedder = embedder;
      return embedWaiting(services.system);
    },
    advanceDays: (days: number) => {
      offset += days * DAY;
    },
  };
}
