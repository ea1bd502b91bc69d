import { expect, test } from "vitest";
import { useAgent } from "../testing/use-agent";
import { loadMemoriesInOrder } from "./load-in-order";
import { memoryRecord } from "./record";
import { writeMemories } from "./write-memories";

const newTeam = useAgent();

test("loads the same records as Prisma does, in the order asked", async () => {
  const { db, agent } = await newTeam();
  const editor = {
    entity: "Ana",
    attribute: "editor",
    store: "private",
    expiresAt: new Date("2999-01-01T00:00:00.120Z"),
  };
  const { items } = await writeMemories(agent, {
    items: [
      { ...editor, text: "Ana's editor is Nano", value: "Nano" },
      { ...editor, text: "Ana's editor is Vim", value: "Vim", evidence: "user_stated" },
      { ...editor, text: "Ana's editor is Emacs", value: "Emacs", evidence: "inferred" },
      { text: '登录前必须校验"用户"身份', why: "审计要求", anchors: ["auth/login.ts"] },
    ],
  });
  const ids = items.map((item) => item.id ?? "").reverse();

  const expected = await db.memory.findMany({
    where: { id: { in: ids } },
    include: memoryRecord,
    orderBy: { id: "desc" },
  });
  expect(expected.map((memory) => [memory.status, memory.holds.length])).toEqual([
    ["pending", 0],
    ["active", 0],
    ["active", 1],
    ["superseded", 0],
  ]);
  expect(await loadMemoriesInOrder(db, ["mem_missing", ...ids])).toEqual(expected);
});
