import { randomUUID } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import type { Server } from "../../../e2e/support/server";
import { PATIENCE_MS, type Trial, until } from "./trial";

export const KINDS = ["write", "approval", "import", "dream", "upload", "recall"] as const;
export type Kind = (typeof KINDS)[number];

const PAUSE_AFTER_FAILURE_MS = 100;

export interface Call {
  kind: Kind;
  key: string;
  path: string;
  body?: object;
  /** Sends it until it is answered, under one `Idempotency-Key`. Otherwise a failure leaves it in doubt. */
  insists?: boolean;
}

export interface Failure {
  kind: Kind;
  /** 0 when no answer came. */
  status: number;
  message: string;
}

/** Sends requests to the servers in turn, and keeps count of what became of them. */
export class Traffic {
  readonly inFlight = perKind();
  readonly answered = perKind();
  readonly failures: Failure[] = [];
  /** While it is set, nothing is sent. */
  isHeld = false;
  private isOver = false;
  private sent = 0;

  constructor(
    private readonly trial: Trial,
    readonly servers: Server[],
  ) {
    trial.atEnd(() => {
      this.isOver = true;
    });
  }

  async send<Answer>(call: Call): Promise<Answer | undefined> {
    const headers = {
      authorization: `Bearer ${call.key}`,
      "content-type": "application/json",
      // A stalled server may close an idle connection just as it is used again, which would pass for a crash.
      connection: "close",
      ...(call.insists && { "idempotency-key": randomUUID() }),
    };
    for (;;) {
      while (this.isHeld && !this.isOver) await setTimeout(10);
      if (this.isOver) throw new Error("The trial is over.");
      const { status, answer } = await this.post(call, headers);
      if (status === 200) {
        this.answered[call.kind]++;
        return answer as Answer;
      }
      this.failures.push({ kind: call.kind, status, message: JSON.stringify(answer) });
      await setTimeout(PAUSE_AFTER_FAILURE_MS);
      if (!call.insists || (status >= 400 && status < 500)) return undefined;
    }
  }

  /** Waits until each of these kinds is answered again. */
  flows(kinds: readonly Kind[]): Promise<number> {
    const before = { ...this.answered };
    return until(`a request of each kind was answered (${kinds.join(", ")})`, () =>
      kinds.every((kind) => this.answered[kind] > before[kind]),
    ).catch((error: Error) => {
      throw new Error(`${error.message} The last failure was ${JSON.stringify(this.failures.at(-1))}`);
    });
  }

  /** Records the figures, and every failure that the fault does not excuse. */
  judge(isExcused: (failure: Failure) => boolean): void {
    const { trial } = this;
    for (const kind of KINDS) trial.figures[`answered: ${kind}`] = this.answered[kind];
    for (const failure of this.failures) {
      const { kind, status, message } = failure;
      trial.count(status ? `refused with ${status}` : "left without an answer");
      trial.expect(isExcused(failure), `${kind} got ${status || "no answer"}: ${message}`);
    }
  }

  private async post({ kind, path, body = {} }: Call, headers: HeadersInit) {
    const server = this.servers[this.sent++ % this.servers.length];
    this.inFlight[kind]++;
    try {
      const response = await fetch(`${server?.url}/api/v1${path}`, {
        method: "POST",
        headers,
        body: JSON.stringify(body),
        signal: AbortSignal.timeout(PATIENCE_MS),
      });
      // A kill between the headers and the body leaves no JSON, and that is no answer.
      return { status: response.status, answer: (await response.json()) as unknown };
    } catch (error) {
      return { status: 0, answer: String((error as Error).cause ?? error) };
    } finally {
      this.inFlight[kind]--;
    }
  }
}

/** A dream holds its team's turn until it ends, or its lease runs out. */
export function isDreamRunning({ kind, status }: Failure): boolean {
  return kind === "dream" && status === 409;
}

function perKind(): Record<Kind, number> {
  return Object.fromEntries(KINDS.map((kind) => [kind, 0])) as Record<Kind, number>;
}
