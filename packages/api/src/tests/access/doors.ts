import { unzipArchive } from "@memwarden/formats/portable/zip";
import type { AnyTRPCProcedure } from "@trpc/server";
import { OPERATIONS } from "../../platforms/tool-document";
import { ARCHIVE_ROUTES } from "../../rest/archive-routes";
import { appRouter } from "../../router";
import { allTextOf } from "../../testing/archives";
import type { useServer } from "../../testing/harness";

export interface Answer {
  status: number;
  text: string;
}
export type Call = (key: string, input: object | undefined) => Promise<Answer>;

/** Every call that the server takes, by its name in the rules, with each way to make it. */
export function doorsOf(server: ReturnType<typeof useServer>, archive: () => BodyInit) {
  async function send(method: string, path: string, key: string, body?: BodyInit): Promise<Answer> {
    const headers = {
      ...(key && { authorization: `Bearer ${key}` }),
      accept: "application/json, text/event-stream",
      "content-type": "application/json",
    };
    const response = await server.fetch(path, { method, headers, body });
    const bytes = Buffer.from(await response.arrayBuffer());
    const isZip = response.headers.get("content-type") === "application/zip";
    return { status: response.status, text: isZip ? allTextOf(unzipArchive(bytes)) : bytes.toString() };
  }
  const post =
    (path: string): Call =>
    (key, input) =>
      send("POST", path, key, JSON.stringify(input));
  const rpc = (key: string, method: string, params?: object) =>
    post("/api/mcp")(key, { jsonrpc: "2.0", id: 1, method, params });

  const calls = new Map<string, Call[]>();
  for (const [path, { _def }] of Object.entries(
    appRouter._def.procedures as unknown as Record<string, AnyTRPCProcedure>,
  )) {
    const query: Call = (key, input) =>
      send("GET", `/api/trpc/${path}?${new URLSearchParams(input && { input: JSON.stringify(input) })}`, key);
    calls.set(path, [_def.type === "query" ? query : post(`/api/trpc/${path}`)]);
  }
  for (const { path } of OPERATIONS)
    calls.set(`platform ${path}`, [post(`/api/v1/dify${path}`), post(`/api/v1/coze${path}`)]);
  calls.set("platform /retrieval", [
    async (key, input) => {
      const answer = await post("/api/v1/dify/retrieval")(key, input);
      // Dify's contract has 403 for a bad key.
      return /No key was sent|revoked/.test(answer.text) && answer.status === 403
        ? { ...answer, status: 401 }
        : answer;
    },
  ]);
  for (const [path, { method }] of ARCHIVE_ROUTES) {
    const body = () => (method === "POST" ? archive() : undefined);
    calls.set(`archive ${path}`, [
      (key) => send(method, `/api/v1${path}`, key, body()),
      (key) => send("POST", `/api/archive${path}`, key, body()),
    ]);
  }

  async function addMcpTools(agentKey: string): Promise<void> {
    const { text } = await rpc(agentKey, "tools/list");
    for (const { name } of JSON.parse(text.slice(text.indexOf("{"))).result.tools) {
      const call: Call = async (key, input) => {
        const answer = await rpc(key, "tools/call", { name, arguments: input });
        if (answer.status !== 200 || !/"isError":true|"error":/.test(answer.text)) return answer;
        return { ...answer, status: answer.text.includes("No such") ? 404 : 400 };
      };
      calls.set(`mcp ${name}`, [call]);
    }
  }
  return { calls, addMcpTools };
}
