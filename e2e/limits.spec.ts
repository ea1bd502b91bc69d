import { expect, test } from "@playwright/test";
import { Server } from "./support/server";

// Only the built server holds several copies of a module, and so of an error's class.
test("past its rate, a key gets a 429 with Retry-After at every door", async () => {
  const server = await new Server({ MEMWARDEN_RATE_LIMIT: "1" }).start();
  try {
    await server.lead.send("GET", "/status");
    const headers = { authorization: `Bearer ${server.leadToken}`, "content-type": "application/json" };
    for (const [method, path] of [
      ["GET", "/api/v1/status"],
      ["GET", "/api/trpc/team.workspace"],
      ["POST", "/api/mcp"],
    ]) {
      const answer = await fetch(server.url + path, { method, headers });
      expect([path, answer.status]).toEqual([path, 429]);
      expect(Number(answer.headers.get("retry-after"))).toBeGreaterThan(0);
    }
  } finally {
    await server.dispose();
  }
});
