import { type ChildProcess, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

const SERVE = join(import.meta.dirname, "../../scripts/serve.mjs");

/** The production build in a process of its own, on a free port, with a home folder of its own. */
export class Server {
  readonly leadToken = randomBytes(24).toString("hex");
  url = "";
  /** Takes each line of its log. */
  onLog: (line: string) => void = console.error;
  /** What it wrote on stdout before it was ready. */
  printed = "";
  private process: ChildProcess | undefined;
  private folder: string | undefined;

  constructor(
    private readonly settings: Record<string, string> = {},
    /** What Node.js runs, if not this checkout's build. */
    private readonly program: string[] = [SERVE],
  ) {}

  async start(): Promise<this> {
    const defaults = {
      DATABASE_URL: "",
      MEMWARDEN_EMBEDDINGS: "off",
      MEMWARDEN_INIT_TOKEN: this.leadToken,
      MEMWARDEN_LOG_LEVEL: "warn",
      MEMWARDEN_RATE_LIMIT: "0",
    };
    // A restart keeps the port, so that clients can find the server again.
    const place = {
      HOST: "127.0.0.1",
      PORT: this.url ? new URL(this.url).port : "0",
      MEMWARDEN_HOME: this.home,
    };
    const child = spawn(process.execPath, this.program, {
      env: { ...process.env, ...defaults, ...place, ...this.settings },
      stdio: ["ignore", "pipe", "pipe"],
    });
    this.process = child;
    createInterface(child.stderr).on("line", this.onLog);
    for await (const line of createInterface(child.stdout)) {
      this.printed += `${line}\n`;
      const url = /ready at (\S+)/.exec(line)?.[1];
      if (!url) continue;
      this.url = url;
      child.stdout.resume();
      return this;
    }
    throw new Error("The server stopped before it was ready.");
  }

  /** Made at first use, since Playwright also loads each file only to list its tests. */
  get home(): string {
    this.folder ??= mkdtempSync(join(tmpdir(), "memwarden-"));
    return this.folder;
  }

  get pid(): number | undefined {
    return this.process?.pid;
  }

  get exitCode(): number | null | undefined {
    return this.process?.exitCode;
  }

  async kill(signal: NodeJS.Signals = "SIGKILL"): Promise<void> {
    const child = this.process;
    if (!child || child.exitCode !== null || child.signalCode !== null) return;
    child.kill(signal);
    await once(child, "exit");
  }

  async dispose(): Promise<void> {
    await this.kill();
    rmSync(this.home, { recursive: true, force: true });
  }

  as(key: string): Caller {
    return new Caller(this, key);
  }

  get lead(): Caller {
    return this.as(this.leadToken);
  }

  async newAgent(name: string): Promise<Caller> {
    return this.as((await this.lead.send<{ key: string }>("POST", "/agents", { name })).key);
  }
}

/** Plain HTTP against the REST contract, with none of the project's own code in between. */
export class Caller {
  constructor(
    private readonly server: Server,
    readonly key: string,
  ) {}

  async send<Answer>(method: string, path: string, body?: object): Promise<Answer> {
    const response = await fetch(`${this.server.url}/api/v1${path}`, {
      method,
      headers: { authorization: `Bearer ${this.key}`, "content-type": "application/json" },
      body: body && JSON.stringify(body),
    });
    if (!response.ok)
      throw new Error(`${method} ${path} answered ${response.status}: ${await response.text()}`);
    return (await response.json()) as Answer;
  }

  write(text: string, rest: object = {}): Promise<{ outcome: string; id: string; proposalId: string }> {
    return this.send("POST", "/memories", { text, ...rest });
  }

  recall(
    query: string,
    rest: object = {},
  ): Promise<{ traceId: string; text: string; items: { id: string; text: string; ref?: string }[] }> {
    return this.send("POST", "/recall", { query, ...rest });
  }

  async recalled(query: string, rest: object = {}): Promise<string[]> {
    return (await this.recall(query, rest)).items.map((item) => item.text);
  }
}
