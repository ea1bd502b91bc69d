import { createMcpHandler } from "@modelcontextprotocol/server";
import { fromJson, mendCall } from "./arguments";
import type { Connection } from "./connection";
import { createServer } from "./create-server";

/** Answers one request, of either protocol generation. The caller has checked its origin and key, and read its body. */
export function answerHttp(connection: Connection, request: Request, body: string): Promise<Response> {
  const handler = createMcpHandler(() => createServer(connection));
  const sent = fromJson(body);
  // What is not JSON goes to the SDK as it came, for the protocol's own error.
  if (request.method === "POST" && sent === body)
    return handler.fetch(new Request(request.url, { method: "POST", headers: request.headers, body }));
  return handler.fetch(request, { parsedBody: Array.isArray(sent) ? sent.map(mendCall) : mendCall(sent) });
}
