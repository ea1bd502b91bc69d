import { afterAll, beforeAll, expect, test } from "vitest";
import { useServer } from "../../testing/harness";
import { listen } from "../../testing/listen";
import { type Answer, type Call, doorsOf } from "./doors";
import { RULES, type Rule } from "./rules";
import { buildScene, type Caller, type Ids, type Scene } from "./scene";

const server = useServer({ MEMWARDEN_WEBHOOK_ALLOW_PRIVATE: "true" });
const MARKS = { shared: "Zanzibar", private: "Kilimanjaro" };
const NOT_PRIVY: Caller[] = ["member", "viewer", "peer", "frozen", "revoked", "nobody"];
const TURNED_AWAY: Partial<Record<Caller, number>> = { nobody: 401, revoked: 401, frozen: 403 };

let ours: Scene;
let theirs: Scene;
let receiver: Awaited<ReturnType<typeof listen>>;
let archive: ArrayBuffer;
let ourRows: string[];
let allRows: Set<string>;
const { calls, addMcpTools } = doorsOf(server, () => archive);

beforeAll(async () => {
  receiver = await listen(() => new Response("ok"));
  const third = await server.newTeam();
  await third.share("Lunch is served at noon");
  const headers = { authorization: `Bearer ${third.lead.key}` };
  archive = await (await server.fetch("/api/v1/exports/portable", { headers })).arrayBuffer();

  // With the clock stopped and every key used once, no call notes a key's use, so any changed row is the call's own doing.
  const stopped = new Date(Date.now() + 3_600_000);
  const build = async (marks: typeof MARKS): Promise<Scene> => {
    server.services().system.now = server.now;
    const scene = await buildScene(server, marks, receiver.url);
    server.services().system.now = () => stopped;
    for (const key of Object.values(scene.keys)) await server.as(key).send("GET", "/me");
    return scene;
  };
  ours = await build(MARKS);
  ourRows = await server.dump();
  theirs = await build({ shared: "Patagonia", private: "Aconcagua" });
  allRows = new Set(await server.dump());
  await addMcpTools(ours.keys.agent);
}, 300_000);
afterAll(() => receiver.close());

interface Outcome extends Answer {
  /** All rows afterwards, unless it wrote none. */
  rows?: string[];
}

/** Makes a call in a transaction that is then rolled back, so that every call meets the same scene. */
async function tryOut(call: () => Promise<Answer>): Promise<Outcome> {
  const services = server.services();
  const { database } = services;
  const rollBack = new Error("Roll back");
  let outcome: Outcome | undefined;
  try {
    await database.client.$transaction(
      async (db) => {
        services.system.db = db;
        services.database = { ...database, client: db as typeof database.client };
        const answer = await call();
        const [wrote] = await db.$queryRaw<
          unknown[]
        >`SELECT 1 WHERE pg_current_xact_id_if_assigned() IS NOT NULL`;
        outcome = { ...answer, rows: wrote ? await server.dump() : undefined };
        throw rollBack;
      },
      { timeout: 120_000 },
    );
  } catch (error) {
    if (error !== rollBack) throw error;
  } finally {
    services.system.db = database.client;
    services.database = database;
  }
  return outcome as Outcome;
}

const inputOf = ({ input }: Rule, ids: Ids): object | undefined =>
  typeof input === "function" ? input(ids) : input;
const added = ({ rows = [] }: Outcome): string[] => rows.filter((row) => !allRows.has(row));
const mentions = (text: string, mark: string): boolean => text.toLowerCase().includes(mark.toLowerCase());
const shown = ({ status, text }: Answer): string => `${status} ${text.slice(0, 200)}`;

async function* faultsWithinTeam(call: Call, rule: Rule): AsyncGenerator<string> {
  const callers = rule.may === "anyone" ? ["nobody" as const] : (Object.keys(ours.keys) as Caller[]);
  for (const caller of callers) {
    const outcome = await tryOut(() => call(ours.keys[caller], inputOf(rule, ours.ids)));
    const may = rule.may === "anyone" || rule.may.includes(caller);
    const turnedAway = TURNED_AWAY[caller];
    const expected = may
      ? [rule.status ?? 200]
      : turnedAway
        ? [turnedAway]
        : [403, 404, ...[rule.refusedWith ?? []].flat()];
    if (!expected.includes(outcome.status))
      yield `${caller} should get ${expected.join(" or ")}: ${shown(outcome)}`;
    else if (!may && outcome.rows && (added(outcome).length > 0 || outcome.rows.length !== allRows.size))
      yield `${caller} was refused, but changed rows: ${added(outcome)}`;
    if (NOT_PRIVY.includes(caller) && mentions(outcome.text, MARKS.private))
      yield `${caller} was shown private text`;
  }
}

/** The other team calls with its own ids, then with ours in their place: one at a time, and all together. */
async function* faultsFromAnotherTeam(call: Call, rule: Rule): AsyncGenerator<string> {
  if (rule.may === "anyone") return;
  const sent = JSON.stringify(inputOf(rule, theirs.ids) ?? {});
  const names = (Object.keys(ours.ids) as (keyof Ids)[]).filter((name) =>
    sent.includes(JSON.stringify(theirs.ids[name])),
  );
  const swaps = [names, ...(names.length > 1 ? names.map((name) => [name]) : [])];
  const people = rule.may.filter((caller) => caller !== "agent" && caller !== "peer");
  const callers = [...people.slice(0, 1), ...rule.may.filter((caller) => caller === "agent")];

  for (const caller of callers) {
    for (const swap of swaps) {
      const using = (idOf: (id: string) => string) => {
        const ids = {
          ...theirs.ids,
          ...Object.fromEntries(swap.map((name) => [name, idOf(ours.ids[name])])),
        };
        return tryOut(() => call(theirs.keys[caller], inputOf(rule, ids)));
      };
      const who = `Another team's ${caller}, with our [${swap}],`;
      const real = await using((id) => id);
      if (Object.values(MARKS).some((mark) => mentions(real.text, mark))) yield `${who} was shown our text`;
      const left = new Set(real.rows ?? ourRows);
      if (ourRows.some((row) => !left.has(row))) yield `${who} changed our rows`;
      const ourIds = Object.values(ours.ids);
      for (const row of added(real)) if (ourIds.some((id) => row.includes(id))) yield `${who} stored ${row}`;
      if (swap.length === 0) continue;

      const invented = await using(inventedLike);
      const told = swap.reduce(
        (text, name) => text.replaceAll(ours.ids[name], inventedLike(ours.ids[name])),
        real.text,
      );
      if (
        real.status >= 500 ||
        real.status !== invented.status ||
        (real.status !== 200 && told !== invented.text)
      )
        yield `${who} got ${shown(real)}, but for an id of nothing ${shown(invented)}`;
    }
  }
}

/** Of the same shape, so that it is as valid. */
function inventedLike(id: string): string {
  return id.replace(/\w{6}(?=\]?$)/, "aaaaaa");
}

test("every procedure, MCP tool and other route has a rule in rules.ts", () => {
  expect(Object.keys(RULES).sort()).toEqual([...calls.keys()].sort());
});

test.each(Object.entries(RULES))("%s", async (name, rules) => {
  const faults: string[] = [];
  for (const call of calls.get(name) ?? expect.unreachable("There is no such call")) {
    for (const rule of [rules].flat()) {
      for await (const fault of faultsWithinTeam(call, rule)) faults.push(fault);
      for await (const fault of faultsFromAnotherTeam(call, rule)) faults.push(fault);
    }
  }
  expect(faults).toEqual([]);
});
