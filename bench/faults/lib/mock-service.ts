import type { ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import { type Loopback, listen } from "../../../packages/embedder/src/testing/loopback";
import { toyVector } from "../../../packages/engine/src/testing/toy-embedder";
import type { Trial } from "./trial";

/** `slow` holds every answer until the mood changes. `down` cuts the connection. */
export type Mood = "well" | "slow" | "down" | "nonsense";

/** An OpenAI-compatible service on loopback, which can be made to misbehave. */
export class MockService<Request> {
  readonly requests: Request[] = [];
  private mood: Mood = "well";
  private readonly held: (() => void)[] = [];
  private loopback: Loopback | undefined;

  constructor(
    private readonly answer: (request: Request) => unknown,
    private readonly nonsense: (request: Request) => unknown[],
  ) {}

  get url(): string {
    return `${this.loopback?.url}/v1`;
  }

  async start(trial: Trial): Promise<this> {
    this.loopback = await listen((request, response) => {
      json(request).then(
        (body) => {
          this.requests.push(body as Request);
          this.respond(body as Request, response);
        },
        () => response.destroy(),
      );
    });
    trial.atEnd(this.loopback.close);
    return this;
  }

  become(mood: Mood): void {
    this.mood = mood;
    for (const respond of this.held.splice(0)) respond();
  }

  private respond(request: Request, response: ServerResponse): void {
    if (this.mood === "slow") this.held.push(() => this.respond(request, response));
    else if (this.mood === "down") response.destroy();
    else {
      const choices = this.mood === "well" ? [this.answer(request)] : this.nonsense(request);
      const body = choices[this.requests.length % choices.length];
      response.setHeader("content-type", "application/json");
      response.end(typeof body === "string" ? body : JSON.stringify(body));
    }
  }
}

export function mockEmbeddings(): MockService<{ input: string[] }> {
  const listOf = (vectors: unknown[]): object => ({
    data: vectors.map((embedding, index) => ({ index, embedding })),
  });
  return new MockService(
    ({ input }) => listOf(input.map((text) => [...toyVector(text, 64)])),
    ({ input }) => [
      "<html>Welcome to the guest network</html>",
      listOf([]),
      listOf(input.map(() => [1, 2, 3])),
      listOf(input.map(() => Array(64).fill(0))),
      listOf(input.map(() => Array(64).fill("NaN"))),
    ],
  );
}

export const INVENTION = "The moon is made of invoices.";

export function mockLanguageModel(): MockService<{ messages: unknown[] }> {
  const saying = (content: string): object => ({
    choices: [{ index: 0, finish_reason: "stop", message: { role: "assistant", content } }],
  });
  // One answer that fits every question: a summary, and nothing to learn or to doubt.
  const bland = { summary: "They talked about reports.", lessons: [], outdated: [] };
  return new MockService(
    () => saying(JSON.stringify(bland)),
    () => [
      saying(`Certainly! ${INVENTION} \0`),
      saying(`{"lessons": [{"text": "${INVENTION}", "kind": "fact", "tu`),
      saying(`{"summary": 7, "lessons": "${INVENTION}"}`),
      saying(`{"lessons": [{"text": "${INVENTION}", "kind": "fact", "turn": 0, "quote": "never said"}]}`),
      saying(""),
      "<html>Welcome to the guest network</html>",
    ],
  );
}
