import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { useServer } from "@memwarden/api/testing";
import { beforeAll, expect, onTestFinished } from "vitest";
import { listen } from "../../../../packages/api/src/testing/listen";
import { newRepository, scratchFolder } from "../project/testing";
import { BIN, buildBin } from "../testing/laptop";

export const PROJECT = "example.test/acme/web";

type Env = Record<string, string | undefined>;
type Handler = (
  request: Request,
  forward: () => Promise<Response> | Response,
) => Promise<Response> | Response;

const claudeLine = (type: string, content: unknown, rest = {}) => ({
  type,
  uuid: randomUUID(),
  timestamp: new Date().toISOString(),
  message: { role: type, content },
  ...rest,
});

/** Lines of a Claude Code transcript. */
export const claude = {
  user: (said: string, rest = {}) => claudeLine("user", said, rest),
  assistant: (said: string) => claudeLine("assistant", [{ type: "text", text: said }]),
  call: (id: string, name: string, input: object) =>
    claudeLine("assistant", [{ type: "tool_use", id, name, input }]),
  result: (id: string, content: string, failed = false) =>
    claudeLine("user", [{ type: "tool_result", tool_use_id: id, content, is_error: failed }]),
};

export const codex = (type: string, payload: object) => ({
  timestamp: new Date().toISOString(),
  type,
  payload,
});

/** A server, and for each test a developer's machine: a home, a repository and an agent's key. */
export function useHooks() {
  beforeAll(buildBin);
  const server = useServer();

  /** A server in front of the real one. */
  async function proxy(handle: Handler) {
    const { url, close } = await listen((request) =>
      handle(request.clone(), () => server.fetch(new URL(request.url).pathname, request)),
    );
    onTestFinished(close);
    return url;
  }

  async function deadUrl() {
    const { url, close } = await listen(() => new Response());
    close();
    return url;
  }

  async function newMachine() {
    const team = await server.newTeam();
    const folder = scratchFolder();
    const home = join(folder, "home");
    const cwd = newRepository("git@example.test:acme/web.git");
    const url = await server.url();

    /** The budget is raised so that a busy machine fails no test. With `keepOpen`, stdin never ends. */
    async function run(stdin: string, env: Env = {}, keepOpen = false) {
      const defaults = { PATH: process.env.PATH, HOME: folder, MEMWARDEN_HOME: home, MEMWARDEN_URL: url };
      const child = spawn(process.execPath, [BIN, "hook"], {
        cwd,
        env: { ...defaults, MEMWARDEN_KEY: team.a.key, MEMWARDEN_HOOK_BUDGET_MS: "30000", ...env },
        stdio: ["pipe", "pipe", "ignore"],
      });
      child.stdin.on("error", () => {})[keepOpen ? "write" : "end"](stdin);
      const [stdout, [code]] = await Promise.all([text(child.stdout), once(child, "exit")]);
      expect(code).toBe(0);
      return stdout;
    }

    function newSession(common: object = {}) {
      const id = randomUUID();
      const transcript = join(folder, `${id}.jsonl`);
      const event = (name: string, fields = {}) =>
        JSON.stringify({
          session_id: id,
          transcript_path: transcript,
          cwd,
          hook_event_name: name,
          ...common,
          ...fields,
        });
      /** Answers with the context that the hook adds. */
      async function fire(name: string, fields = {}, env: Env = {}): Promise<string> {
        const stdout = await run(event(name, fields), env);
        if (!stdout) return "";
        const { hookSpecificOutput } = JSON.parse(stdout);
        expect(hookSpecificOutput.hookEventName).toBe(name);
        return hookSpecificOutput.additionalContext;
      }
      const turns = () =>
        server.db().turn.findMany({ where: { session: { name: id } }, orderBy: { position: "asc" } });
      return {
        id,
        transcript,
        event,
        fire,
        turns,
        prompt: (prompt: string, env?: Env) => fire("UserPromptSubmit", { prompt }, env),
        stop: (reply?: string, env?: Env) => fire("Stop", { last_assistant_message: reply }, env),
        append: (...lines: object[]) =>
          appendFileSync(transcript, lines.map((line) => `${JSON.stringify(line)}\n`).join("")),
        said: async () => (await turns()).map((turn) => turn.text),
        row: () => server.db().session.findFirst({ where: { name: id } }),
      };
    }

    const filesIn = (path: string) =>
      existsSync(path)
        ? readdirSync(path)
            .filter((name) => name.endsWith(".json"))
            .map((name) => join(path, name))
        : [];
    return {
      ...team,
      home,
      cwd,
      url,
      run,
      newSession,
      spooled: (inner = "") => filesIn(join(home, "spool", inner)),
      states: () => filesIn(join(home, "hooks")),
      log: () => readFileSync(join(home, "hook.log"), "utf8"),
      configure: (config: object) => {
        mkdirSync(home, { recursive: true });
        writeFileSync(join(home, "client.json"), JSON.stringify(config));
      },
    };
  }

  return { server, proxy, deadUrl, newMachine };
}
