import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { connectMcp, REVISIONS } from "../packages/mcp/src/testing/clients";
import { useServer } from "./support/fixtures";

const BIN = join(import.meta.dirname, "../apps/cli/bin/memwarden.mjs");
const server = useServer();

for (const revision of REVISIONS) {
  test(`the official client of ${revision} carries memory from HTTP to stdio`, async () => {
    const { key } = await server.newAgent(`mcp-${revision}`);
    const headers = { authorization: `Bearer ${key}`, "X-Memwarden-Project": "git@github.com:acme/web.git" };
    const http = await connectMcp({ url: `${server.url}/api/mcp`, headers }, revision);
    const written = await http.call("remember", {
      text: "Mira prefers tabs in makefiles",
      kind: "preference",
    });
    await http.call("session_state", { goal: "Fix the build" });
    await http.close();

    const env = {
      MEMWARDEN_HOME: server.home,
      MEMWARDEN_URL: server.url,
      MEMWARDEN_KEY: key,
      MEMWARDEN_PROJECT: "https://github.com/acme/web",
    };
    const stdio = await connectMcp(
      { command: process.execPath, args: [BIN, "mcp"], cwd: server.home, env },
      revision,
    );
    try {
      expect((await stdio.call("recall", { query: "tabs", limit: "5" })).text).toContain(written.data.id);
      expect((await stdio.call("brief")).text).toContain("Fix the build");
    } finally {
      await stdio.close();
    }
  });
}

test("MCP refuses a missing key and a foreign Origin", async ({ request }) => {
  const { key } = await server.newAgent("guarded");
  const headers = { authorization: `Bearer ${key}`, origin: "https://other.example" };
  expect((await request.post("/api/mcp", { data: {} })).status()).toBe(401);
  expect((await request.post("/api/mcp", { data: {}, headers })).status()).toBe(403);
});
