import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import type { KeptVectors } from "../lib/kept-vectors";

/** An OpenAI-compatible embedding service on loopback, which answers from the kept vectors. Answers with its URL. */
export async function serveVectors(vectors: KeptVectors): Promise<string> {
  const server = createServer(async (request, response) => {
    const { input } = (await json(request)) as { input: string | string[] };
    const data = (await vectors.of([input].flat())).map((vector, index) => ({
      index,
      embedding: [...vector],
    }));
    response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify({ data }));
  }).listen(0, "127.0.0.1");
  // The peer's built-in store holds this thread for seconds, and its idle connection must outlast that.
  server.keepAliveTimeout = 0;
  await once(server, "listening");
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
}
