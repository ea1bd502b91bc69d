import { expect, test } from "@playwright/test";
import { useServer } from "./support/fixtures";

const server = useServer();

test("a broken escape in a path gets a 400 in the contract's shape", async () => {
  await expect(server.lead.send("GET", "/memories/50%")).rejects.toThrow(/400.*"code":"BAD_REQUEST"/);
});

test("every write answered with 200 survives kill -9", async () => {
  const agent = await server.newAgent("writer");
  const acknowledged: string[] = [];

  for (const round of [1, 2]) {
    let sent = 0;
    const writeUntilKilled = async () => {
      for (;;) {
        acknowledged.push(
          (await agent.write(`Shard ${round}-${sent++} is in Frankfurt`, { store: "private" })).id,
        );
        // The other writers still have requests in flight.
        if (acknowledged.length === round * 25) await server.kill();
      }
    };
    await Promise.allSettled(Array.from({ length: 4 }, writeUntilKilled));
    await server.start();
  }

  const { items } = await agent.send<{ items: { id: string }[] }>("GET", "/memories?limit=1000");
  expect(acknowledged.length).toBeGreaterThanOrEqual(50);
  expect(items.map((memory) => memory.id)).toEqual(expect.arrayContaining(acknowledged));
  // No write is half applied: what is stored is also in the index.
  expect((await agent.recall("Frankfurt", { limit: 200, maxTokens: 50_000 })).items).toHaveLength(
    items.length,
  );
});
