import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";

/** Serves a fetch handler on a free loopback port. */
export async function listen(
  handle: (request: Request) => Promise<Response> | Response,
  wrap = (_: Server, listener: RequestListener) => listener,
) {
  const listener: RequestListener = async (incoming, outgoing) => {
    const body = await buffer(incoming).catch(() => Buffer.alloc(0));
    const init = {
      method: incoming.method,
      headers: incoming.headers as HeadersInit,
      body: body.length > 0 ? body : undefined,
    };
    const response = await handle(new Request(`http://${incoming.headers.host}${incoming.url}`, init));
    outgoing.writeHead(response.status, Object.fromEntries(response.headers));
    Readable.from(response.body ?? []).pipe(outgoing);
  };
  const server = createServer().listen(0, "127.0.0.1");
  server.on("request", wrap(server, listener));
  await once(server, "listening");
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, close };
}
