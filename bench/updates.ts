// Whether a later text replaces or flags an earlier one, over HTTP against the production build. See docs/benchmarks.md.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { type Caller, Server } from "../e2e/support/server";

const GROUPS = ["updates", "controls"] as const;

type Pair = { old: string; new: string };
type Group = (typeof GROUPS)[number];
type Outcome = "replaced" | "flagged" | "missed" | "not stored";
type Result = { file: string; language: string; group: Group; outcome: Outcome };

const [folder] = parseArgs({ allowPositionals: true }).positionals;
if (!folder) throw new Error("Name the folder of JSON files, each with `updates` and `controls`.");

const server = await new Server().start();
try {
  const results: Result[] = [];
  for (const file of readdirSync(folder).filter((name) => name.endsWith(".json"))) {
    const data: Record<Group, Pair[]> = JSON.parse(readFileSync(join(folder, file), "utf8"));
    for (const group of GROUPS) {
      const agent = await server.newAgent(`bench-${results.length}-${group}`);
      for (const pair of data[group]) {
        const outcome = await outcomeOf(agent, pair, `pair-${results.length}`);
        results.push({
          file,
          language: /\p{sc=Han}/u.test(pair.old) ? "Chinese" : "English",
          group,
          outcome,
        });
      }
    }
  }
  for (const group of GROUPS) {
    const ofGroup = results.filter((result) => result.group === group);
    console.log(group === "updates" ? "Updates: the old text should go." : "Controls: both texts hold.");
    console.table({ ...rowsBy("file", ofGroup), ...rowsBy("language", ofGroup) });
  }
  console.log("A pair that the gate did not store counts as missed too.");
} finally {
  await server.dispose();
}

/** A subject of its own keeps each pair from meeting the others. */
async function outcomeOf(agent: Caller, pair: Pair, subject: string): Promise<Outcome> {
  const old = await agent.write(pair.old, { store: "private", subject });
  if (old.outcome !== "stored") return "not stored";
  const next = await agent.write(pair.new, { store: "private", subject });
  const { status, flags } = await agent.send<{ status: string; flags: string[] }>(
    "GET",
    `/memories/${old.id}?subject=${subject}`,
  );
  if (status === "superseded") return "replaced";
  if (flags.includes("conflict") || flags.includes("suspect")) return "flagged";
  return next.outcome === "stored" ? "missed" : "not stored";
}

function rowsBy(key: "file" | "language", results: Result[]): Record<string, object> {
  const rows = [...new Set(results.map((result) => result[key]))].map((name) => {
    const some = results.filter((result) => result[key] === name);
    const share = (...outcomes: Outcome[]): string => {
      const count = some.filter(({ outcome }) => outcomes.includes(outcome)).length;
      return `${count} (${((100 * count) / some.length).toFixed(1)}%)`;
    };
    const row = {
      pairs: some.length,
      replaced: share("replaced"),
      flagged: share("flagged"),
      "replaced or flagged": share("replaced", "flagged"),
      missed: share("missed", "not stored"),
      "not stored": share("not stored"),
    };
    return [name, row];
  });
  return Object.fromEntries(rows);
}
