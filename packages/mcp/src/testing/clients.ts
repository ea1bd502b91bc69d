import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { Client as OldClient } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as OldStdio } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport as OldHttp } from "@modelcontextprotocol/sdk/client/streamableHttp.js";

/** The first is spoken by the official client 2.x, and the second by 1.x. */
export const REVISIONS = ["2026-07-28", "2025-11-25"] as const;

export type Target =
  | { url: string; headers: Record<string, string> }
  | { command: string; args: string[]; cwd: string; env: Record<string, string> };

const INFO = { name: "test", version: "1" };

async function open(revision: string, target: Target) {
  const http =
    "url" in target && ([new URL(target.url), { requestInit: { headers: target.headers } }] as const);
  const stdio = target as Extract<Target, { command: string }>;
  if (revision === "2025-11-25") {
    const client = new OldClient(INFO);
    await client.connect(http ? new OldHttp(...http) : new OldStdio(stdio));
    return client;
  }
  const client = new Client(INFO, { versionNegotiation: { mode: { pin: revision } } });
  await client.connect(http ? new StreamableHTTPClientTransport(...http) : new StdioClientTransport(stdio));
  return client;
}

/** An official client, connected. */
export async function connectMcp(target: Target, revision: string = REVISIONS[0]) {
  const client = await open(revision, target);
  const attempt = async (name: string, sent: unknown = {}) => {
    const result = await client.callTool({ name, arguments: sent as Record<string, unknown> });
    const [{ text }] = result.content as [{ text: string }];
    // biome-ignore lint/suspicious/noExplicitAny: tests read it as they read a REST answer
    return { text, data: result.structuredContent as any, isError: result.isError === true };
  };
  return {
    attempt,
    call: async (name: string, sent?: unknown) => {
      const result = await attempt(name, sent);
      if (result.isError) throw new Error(`${name}: ${result.text}`);
      return result;
    },
    tools: async () => (await client.listTools()).tools,
    instructions: client.getInstructions(),
    close: () => client.close(),
  };
}
