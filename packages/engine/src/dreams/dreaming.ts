import type { Change } from "@memwarden/db";
import { estimateTokens } from "@memwarden/language/text/tokens";
import type { z } from "zod";
import type { AnyContext, Caretaker, Context, DreamSettings } from "../context";
import { askForJson } from "../distill/ask-for-json";
import { newId } from "../ids";
import { changeMemory, type Ledger } from "../memories/ledger";
import { scrub } from "../scrub";
import { maskAnswer } from "../sensitive/mask-input";
import { breathe } from "../upkeep/in-batches";
import type { ChangeType } from "../vocabulary";

/** Short, since a dream whose server or database has died blocks the next for this long. */
export const LEASE_MS = 20_000;
/** After this many failures in a row, the model is taken to be down for the night. */
const MAX_MODEL_FAILURES = 3;

export type Problem = {
  code: "out_of_time" | "out_of_tokens" | "model_failed" | "interrupted";
  message: string;
};
export type Progress = {
  sessions: number;
  tokens: number;
  problems: Problem[];
  /** How many of its stages are behind it. Older dreams did not say. */
  stages?: { done: number; total: number };
  /** The search for duplicates is done up to this id, for memories as they stood then. The next dream inherits it. */
  compared?: { through: string; asOf: number };
};

/** What the dreams before it have left. */
export interface Inheritance extends Pick<Progress, "compared"> {
  /** The start of the last dream that left nothing undone. What has not changed since needs no look. */
  since: Date;
}

export type NewChange = Pick<Change, "memoryId" | "versionId" | "turnIds"> &
  Partial<Pick<Change, "replaces" | "findingId">> & {
    type: ChangeType;
    outcome: "stored" | "pending";
    prior?: object;
  };

export interface Question<T> {
  instructions: string[];
  material: object;
  reply: z.ZodType<T>;
}

const REPLY_TOKENS = 2_000;

/** A dream in progress: its budget, and the frame of its steps. */
export class Dreaming {
  readonly progress: Progress;
  readonly since: Date;
  private readonly startedAt = performance.now();
  private modelFailures = 0;

  constructor(
    readonly context: Context<Caretaker> & { changesetId: string },
    private readonly budget: Pick<DreamSettings, "maxSeconds" | "maxTokens">,
    { since, compared }: Inheritance,
  ) {
    this.since = since;
    this.progress = { sessions: 0, tokens: 0, problems: [], compared };
  }

  /** Whether there is time for another step. It lets waiting requests in first. */
  async goesOn(): Promise<boolean> {
    await breathe(this.context);
    if (performance.now() - this.startedAt < this.budget.maxSeconds * 1_000) return true;
    this.note({ code: "out_of_time", message: "It ran out of time. The next dream takes up the rest." });
    return false;
  }

  /** One short transaction, whose changes commit together with the record of them. */
  async step(context: AnyContext, work: (ledger: Ledger) => Promise<NewChange[]>): Promise<number> {
    const { changesetId } = this.context;
    return changeMemory(context, async ({ db, now }, ledger) => {
      const changes = await work(ledger);
      ledger.afterwards.push(async () => {
        await db.change.createMany({
          data: changes.map((one) => ({ ...one, id: newId("chg"), changesetId })),
        });
        await this.keepAlive({ db, now });
      });
      return changes.length;
    });
  }

  /** The model's answer, or nothing if it failed or the tokens are spent. Never call it inside a step. */
  async ask<T>({ instructions, material, reply }: Question<T>): Promise<T | undefined> {
    const { model } = this.context;
    if (!model || this.modelFailures >= MAX_MODEL_FAILURES) return undefined;
    const request = {
      system: instructions.join("\n"),
      prompt: JSON.stringify(material),
      maxTokens: REPLY_TOKENS,
    };
    const cost = estimateTokens(request.system + request.prompt);
    if (this.progress.tokens + cost + REPLY_TOKENS > this.budget.maxTokens) {
      this.note({
        code: "out_of_tokens",
        message: "It ran out of tokens. The next dream takes up the rest.",
      });
      return undefined;
    }
    this.progress.tokens += cost;
    try {
      const answer = await askForJson(model, request, reply);
      this.progress.tokens += estimateTokens(JSON.stringify(answer));
      this.modelFailures = 0;
      return await maskAnswer(this.context, this.context.actor.teamId, answer);
    } catch (error) {
      this.modelFailures++;
      const said = scrub(error instanceof Error ? error.message : String(error));
      const cause = (await maskAnswer(this.context, this.context.actor.teamId, said)).slice(0, 400);
      this.note({ code: "model_failed", message: cause.replaceAll("\0", "").toWellFormed() });
      return undefined;
    }
  }

  async reach(stages: Progress["stages"]): Promise<void> {
    this.progress.stages = stages;
    await this.keepAlive(this.context);
  }

  note(problem: Problem): void {
    if (!this.progress.problems.some(({ code }) => code === problem.code))
      this.progress.problems.push(problem);
  }

  /** Renews its lease, and saves its progress. */
  async keepAlive({ db, now }: Pick<AnyContext, "db" | "now">): Promise<void> {
    await db.changeset.updateMany({
      where: { id: this.context.changesetId, endedAt: null },
      data: { detail: this.progress, leasedUntil: new Date(now().getTime() + LEASE_MS) },
    });
  }
}
