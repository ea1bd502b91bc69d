// Whole `memwarden hook` calls, process start included, against the production build. See docs/hooks.md.
import { execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { appendFileSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { Server } from "../e2e/support/server";
import { Corpus } from "./lib/corpus";
import { type Timing, timeEach } from "./lib/timing";

const BIN = join(import.meta.dirname, "../apps/cli/bin/memwarden.mjs");
const BATCH = 500;
const WARM_UP = 10;

const { values } = parseArgs({
  options: { memories: { type: "string", default: "10000" }, runs: { type: "string", default: "100" } },
});
const runs = Number(values.runs);
const corpus = new Corpus(1);
const folder = mkdtempSync(join(tmpdir(), "memwarden-hook-"));
const server = await new Server().start();
const { key } = await server.newAgent("bench");
let session = randomUUID();

try {
  execFileSync("git", ["init", "--quiet", folder]);
  execFileSync("git", ["-C", folder, "remote", "add", "origin", "git@example.test:acme/web.git"]);
  for (let left = Number(values.memories); left > 0; left -= BATCH) {
    const items = Array.from({ length: Math.min(BATCH, left) }, () => ({ text: corpus.next().text }));
    await server.lead.send("POST", "/memories/batch", { items });
  }

  const timings: Record<string, Timing> = {
    "Node alone": await timeEach(runs, () => node(["-e", ""], ""), WARM_UP),
    SessionStart: await timeEach(runs, start, WARM_UP),
    UserPromptSubmit: await timeEach(runs, prompt, WARM_UP),
    Stop: await timeEach(runs, () => fire("Stop", { last_assistant_message: work() }), WARM_UP),
    PreCompact: await timeEach(runs, () => flush("PreCompact"), WARM_UP),
    PostCompact: await timeEach(
      runs,
      () => flush("PostCompact", { compact_summary: corpus.next().text }),
      WARM_UP,
    ),
    SessionEnd: await timeEach(runs, () => flush("SessionEnd"), WARM_UP),
  };
  // A call that failed fast would flatter the figures.
  console.log(`Failures with the server up: ${lastFailure()}`);

  await server.kill();
  timings["UserPromptSubmit, server down"] = await timeEach(runs, prompt, 0);
  const hung = createServer((socket) => socket.on("error", () => {}).resume());
  await once(hung.listen(Number(new URL(server.url).port), "127.0.0.1"), "listening");
  timings["UserPromptSubmit, server hung"] = await timeEach(Math.ceil(runs / 5), prompt, 0);
  hung.close();

  console.table(timings);
  console.log(
    `${values.memories} memories, embedded database, Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`,
  );
} finally {
  await server.dispose();
  rmSync(folder, { recursive: true, force: true });
}

function start(): Promise<void> {
  session = randomUUID();
  return fire("SessionStart", { source: "startup" });
}

function prompt(): Promise<void> {
  return fire("UserPromptSubmit", { prompt: corpus.next().query });
}

function flush(name: string, fields: object = {}): Promise<void> {
  work();
  return fire(name, fields);
}

/** Adds a prompt, a tool call and a reply to the transcript, and answers with the reply. */
function work(): string {
  const { query, text } = corpus.next();
  const id = randomUUID();
  const messages = [
    { role: "user", content: query },
    { role: "assistant", content: [{ type: "tool_use", id, name: "Bash", input: { command: "npm test" } }] },
    {
      role: "user",
      content: [{ type: "tool_result", tool_use_id: id, content: "ok 1 - passes\n".repeat(200) }],
    },
    { role: "assistant", content: [{ type: "text", text }] },
  ];
  const lines = messages.map(
    (message) => `${JSON.stringify({ type: message.role, uuid: randomUUID(), message })}\n`,
  );
  appendFileSync(join(folder, `${session}.jsonl`), lines.join(""));
  return text;
}

function fire(name: string, fields: object): Promise<void> {
  const common = { session_id: session, transcript_path: join(folder, `${session}.jsonl`), cwd: folder };
  return node([BIN, "hook"], JSON.stringify({ ...common, hook_event_name: name, ...fields }));
}

async function node(args: string[], stdin: string): Promise<void> {
  const env = {
    PATH: process.env.PATH,
    NODE_ENV: process.env.NODE_ENV,
    MEMWARDEN_HOME: join(folder, "home"),
    MEMWARDEN_URL: server.url,
    MEMWARDEN_KEY: key,
  };
  const child = spawn(process.execPath, args, { env, stdio: ["pipe", "ignore", "inherit"] });
  child.stdin.end(stdin);
  await once(child, "exit");
}

function lastFailure(): string {
  try {
    return readFileSync(join(folder, "home", "hook.log"), "utf8");
  } catch {
    return "none";
  }
}
