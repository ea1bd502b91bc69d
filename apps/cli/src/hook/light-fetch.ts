import type { IncomingMessage } from "node:http";

const MAX_ANSWER_LENGTH = 4_000_000;

/**
 * As much of `fetch` as the client uses, on `node:http`. The first use of the global `fetch`, or even
 * of `Response`, loads a second HTTP stack, which would take a third of a hook's time.
 */
export async function lightFetch(
  url: string,
  { method, headers, body, signal }: RequestInit,
): Promise<Response> {
  const { request } = url.startsWith("https:") ? await import("node:https") : await import("node:http");
  const options = { method, headers: headers as Record<string, string>, signal: signal ?? undefined };
  const answer = await new Promise<IncomingMessage>((resolve, reject) => {
    request(url, options, resolve).on("error", reject).end(body);
  });

  let text = "";
  for await (const chunk of answer.setEncoding("utf8")) {
    text += chunk;
    if (text.length > MAX_ANSWER_LENGTH) throw new Error("its answer does not end");
  }
  const status = answer.statusCode ?? 0;
  const get = (name: string): string | null => answer.headers[name.toLowerCase()]?.toString() ?? null;
  return { ok: status >= 200 && status < 300, status, headers: { get }, text: async () => text } as Response;
}
