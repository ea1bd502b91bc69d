import { expect, test } from "vitest";
import { writeBatchInput, writeMemories } from "../memories/write-memories";
import { useAgent } from "../testing/use-agent";
import { runDream } from "./run-dream";

const newAgent = useAgent();

test("dreams that are each cut short get through a large store between them", async () => {
  const { db, lead, agent } = await newAgent();
  const write = (...texts: string[]) =>
    writeMemories(agent, writeBatchInput.parse({ items: texts.map((text) => ({ text, store: "private" })) }));
  const dreamBriefly = () => {
    let steps = 0;
    const giveWay = async () => {
      if (++steps > 20) throw new Error("Cut short");
    };
    return runDream({ ...lead, giveWay }, {}).catch(() => {});
  };
  const merges = () => db.change.count({ where: { type: "merged" } });

  await write("Ben lives in Oslo", ...Array.from({ length: 80 }, (_, n) => `Shelf s${n} holds part p${n}`));
  await write("Jon lives in Graz", "Jon is based in Graz");
  await dreamBriefly();
  expect(await merges()).toBe(0);
  await write("Ben is based in Oslo");
  for (let night = 0; night < 5; night++) await dreamBriefly();
  expect(await merges()).toBe(2);
});
