import { expect, test } from "vitest";
import { diffSchema } from "./diff-schema";
import { readMigrations } from "./read-migrations";

test("the migrations produce schema.prisma", async () => {
  expect(await diffSchema(), "Run `pnpm db:migration <name>`").toBe("");
});

test("a difference comes out as SQL", async () => {
  const stray = { name: "stray", sql: "CREATE TABLE stray (id int)", checksum: "" };
  expect(await diffSchema([...readMigrations(), stray])).toContain('DROP TABLE "stray"');
});
