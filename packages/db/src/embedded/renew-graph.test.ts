import { expect, onTestFinished, test, vi } from "vitest";
import { openTestDatabase } from "../testing";
import { renewGraph } from "./renew-graph";

test("the vector index is rebuilt once most of it is dead, and not before", async () => {
  // Only the embedded database does this. A server keeps removed rows while any older transaction is open.
  vi.stubEnv("TEST_DATABASE_URL", "");
  const { client, close } = await openTestDatabase();
  onTestFinished(close);
  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  const shelf = { audience: "all", project: "", subject: "", entries: 3_000, length: 0 };
  const team = { id: "team", name: "Test", createdAt: new Date() };
  const { id } = await client.shelf.create({ data: { ...shelf, team: { create: team } } });
  await client.$executeRaw`
    WITH entry AS (
      INSERT INTO search_entry ("shelfId", "itemId", length) SELECT ${id}, n, 0 FROM generate_series(1, 3000) AS n RETURNING id)
    INSERT INTO embedding ("entryId", "shelfId", passage, model, size, signature, "isLinked")
    SELECT id, ${id}, '', 'test', 1, ('x' || md5(id::text))::bit(1024), true FROM entry`;
  const bytes = async () =>
    (await client.$queryRaw<[{ bytes: number }]>`SELECT pg_relation_size('embedding_graph')::int AS bytes`)[0]
      .bytes;
  const full = await bytes();

  await renewGraph(client);
  expect(log).not.toHaveBeenCalled();

  await client.shelf.delete({ where: { id } });
  await renewGraph(client);
  expect(await bytes()).toBeLessThan(full / 10);
});
