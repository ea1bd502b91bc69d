import { z } from "zod";
import { backOff } from "./back-off";
import { clip } from "./clip";
import { assertReady, CLOSED, type Embedder, type EmbedderStatus } from "./embedder";
import { reasonOf, withoutSecret } from "./problem";
import { unitVector } from "./unit-vector";

export interface ServiceOptions {
  /** A base URL, with or without `/v1`, or the whole endpoint. */
  url: string;
  model: string;
  apiKey?: string;
  timeoutMs?: number;
  log?: (message: string) => void;
}

/** The most that common self-hosted services take by default. */
const BATCH_SIZE = 32;
/** Under 8,192 tokens in any script. */
const MAX_CHARACTERS = 2000;
const LONGEST_WAIT_MS = 15_000;
/** These blame the texts that were sent, so the service may well be fine. */
const REFUSED_INPUT = [400, 413, 422];

const answerSchema = z.object({
  data: z.array(z.object({ index: z.int(), embedding: z.array(z.number()) })),
});

class Refusal extends Error {
  constructor(
    readonly status: number,
    body: string,
  ) {
    super(`status ${status} ${body.replace(/\s+/g, " ")}`.trim());
  }
}

class Silence extends Error {}
class Nonsense extends Error {}

/** Embeds through an OpenAI-compatible `/embeddings` endpoint. */
export function serviceEmbedder({ url, model, apiKey, timeoutMs = 30_000, log }: ServiceOptions): Embedder {
  const closing = new AbortController();
  const retry = backOff(probe, LONGEST_WAIT_MS);
  let status: EmbedderStatus = { state: "loading" };
  let candidates = endpointsOf(url);
  let dimensions: number | undefined;

  async function post(input: string[], signal: AbortSignal): Promise<unknown> {
    let refusal = new Error("its address is not an http(s) URL without a password");
    for (const endpoint of candidates) {
      const response = await fetch(endpoint, {
        method: "POST",
        headers: { "content-type": "application/json", ...(apiKey && { authorization: `Bearer ${apiKey}` }) },
        body: JSON.stringify({ model, input }),
        signal,
      });
      const body = await response.text();
      if (response.ok) {
        candidates = [endpoint];
        return parseJson(body);
      }
      refusal = new Refusal(response.status, body);
      if (response.status !== 404) break;
    }
    throw refusal;
  }

  async function request(input: string[], signal = closing.signal): Promise<Float32Array[]> {
    // A timer of our own: a signal that only `AbortSignal.any` holds can be collected before it fires.
    const late = new AbortController();
    const timer = setTimeout(() => late.abort(new Silence(`no answer in ${timeoutMs / 1000} s`)), timeoutMs);
    try {
      const answer = await post(input, AbortSignal.any([late.signal, signal, closing.signal]));
      const vectors = vectorsOf(answer, input.length);
      const size = dimensions ?? vectors[0]?.length;
      const odd = vectors.find(({ length }) => length !== size);
      if (odd) throw new Nonsense(`its vectors changed from ${size} to ${odd.length} numbers`);
      dimensions = size;
      return vectors;
    } finally {
      clearTimeout(timer);
    }
  }

  function problemOf(error: unknown): string {
    const reason = withoutSecret(reasonOf(error), apiKey);
    const remedy =
      error instanceof Refusal && [401, 403].includes(error.status)
        ? "Check MEMWARDEN_EMBEDDING_KEY."
        : "Check the service, MEMWARDEN_EMBEDDINGS and MEMWARDEN_EMBEDDING_MODEL.";
    return `The embedding service failed for ${model}: ${clip(reason, 300)}. ${remedy}`;
  }

  function succeed(): void {
    if (status.state !== "ready") log?.(`The embedding service is ready, with ${model}.`);
    status = { state: "ready" };
    retry.reset();
  }

  function fail(error: unknown, isProbe = true): void {
    if (closing.signal.aborted) return;
    const problem = problemOf(error);
    // A refusal may quote the texts that were sent.
    const loggable = error instanceof Refusal && !isProbe ? new Refusal(error.status, "") : error;
    if (status.state !== "unavailable") log?.(problemOf(loggable));
    const fault = error instanceof Nonsense ? "nonsense" : error instanceof Silence ? "slow" : undefined;
    status = { state: "unavailable", problem, fault };
    retry.later();
  }

  function probe(): void {
    request(["ping"]).then(succeed, fail);
  }

  const current = (): EmbedderStatus => (closing.signal.aborted ? CLOSED : status);
  probe();
  return {
    model: `service:${model}`,
    status: current,
    async embed(texts, { signal }) {
      assertReady(current());
      // Services refuse an empty text.
      const input = texts.map((text) => clip(text, MAX_CHARACTERS) || " ");
      const vectors: Float32Array[] = [];
      try {
        for (let start = 0; start < input.length; start += BATCH_SIZE)
          vectors.push(...(await request(input.slice(start, start + BATCH_SIZE), signal)));
        return vectors;
      } catch (error) {
        signal?.throwIfAborted();
        if (error instanceof Refusal && REFUSED_INPUT.includes(error.status)) retry.later();
        else fail(error, false);
        throw new Error(problemOf(error));
      }
    },
    async close() {
      closing.abort();
      retry.reset();
    },
  };
}

/** Where the endpoint may be. The first that exists is kept. */
function endpointsOf(address: string): URL[] {
  if (!URL.canParse(address)) return [];
  const url = new URL(address);
  // `fetch` refuses a password too, but quotes it.
  if (!/^https?:$/.test(url.protocol) || url.username || url.password) return [];
  const base = url.pathname.replace(/\/+$/, "");
  const endings = base.endsWith("/embeddings")
    ? [""]
    : /\/v\d/.test(base)
      ? ["/embeddings"]
      : ["/v1/embeddings", "/embeddings"];
  return endings.map((ending) => Object.assign(new URL(url), { pathname: base + ending }));
}

function parseJson(body: string): unknown {
  try {
    return JSON.parse(body);
  } catch {
    throw new Nonsense("its answer is not JSON");
  }
}

function vectorsOf(answer: unknown, count: number): Float32Array[] {
  try {
    const data = answerSchema.parse(answer).data.sort((a, b) => a.index - b.index);
    if (data.length !== count) throw new Error(`it gave ${data.length} vectors for ${count} texts`);
    if (data.some(({ index }, place) => index !== place)) throw new Error("its vectors are wrongly numbered");
    return data.map(({ embedding }) => unitVector(embedding));
  } catch (error) {
    throw new Nonsense(reasonOf(error));
  }
}
