// One dream over many ended sessions, with no language model, while an agent goes on recalling. See docs/benchmarks.md.
import { setTimeout } from "node:timers/promises";
import { parseArgs } from "node:util";
import { Server } from "../e2e/support/server";
import { Corpus } from "./lib/corpus";
import { summarise } from "./lib/timing";

const AGENTS = 5;
const EXCHANGES = 8;

const { values } = parseArgs({
  options: { sessions: { type: "string", default: "1000" }, "database-url": { type: "string", default: "" } },
});
const corpus = new Corpus(1);
const server = await new Server({ DATABASE_URL: values["database-url"] }).start();

try {
  const agents = await Promise.all(
    Array.from({ length: AGENTS }, (_, index) => server.newAgent(`agent-${index}`)),
  );
  for (let index = 0; index < Number(values.sessions); index++) {
    const agent = agents[index % AGENTS];
    await agent?.send("POST", `/sessions/s${index}/turns`, { turns: conversation(index) });
    await agent?.send("POST", `/sessions/s${index}/end`);
  }
  console.table({ first: await dreamWhileRecalling(), second: await dreamWhileRecalling() });
} finally {
  await server.dispose();
}

/** Questions, findings and tool output, with one correction and one lasting fact to recover. */
function conversation(index: number): object[] {
  const work = Array.from({ length: EXCHANGES }, () => corpus.next()).flatMap(({ query, text }, step) => [
    { role: "user", text: query },
    { role: step % 2 === 0 ? "assistant" : "tool", text },
  ]);
  return [
    ...work,
    { role: "assistant", text: `I will connect to shard${index} on port 5432.` },
    { role: "user", text: `No, the shard${index} database port is ${6_000 + index}` },
    { role: "user", text: `By the way, our queue${index} service runs in Frankfurt` },
    { role: "assistant", text: "Understood." },
  ];
}

async function dreamWhileRecalling(): Promise<object> {
  const reader = await server.newAgent(`reader-${performance.now()}`);
  const startedAt = performance.now();
  let endedAt: number | undefined;
  const dream = server.lead.send<{ sessions: number; changes: object[] }>("POST", "/dreams").finally(() => {
    endedAt = performance.now();
  });

  const times: number[] = [];
  while (!endedAt) {
    const askedAt = performance.now();
    await reader.recall(corpus.next().query);
    times.push(performance.now() - askedAt);
    await setTimeout(100);
  }
  const { sessions, changes } = await dream;
  const seconds = Number(((endedAt - startedAt) / 1_000).toFixed(1));
  return { seconds, sessions, changes: changes.length, recalls: times.length, ...summarise(times) };
}
