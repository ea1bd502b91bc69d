// An erasure of each sort over HTTP, in a whole team. See docs/erasure.md.
import { options } from "./lib/options";
import { onStage } from "./lib/stage";
import { timeEach } from "./lib/timing";

const RUNS = 3;

for (const size of options.sizes(10_000))
  await onStage({ size, embeddings: "off" }, async (stage) => {
    const agent = stage.agent(0);
    let number = 0;
    const targets: Record<string, () => Promise<object>> = {
      memory: async () => ({ memoryId: (await agent.write(stage.fresh.next().text)).id }),
      async subject() {
        const subject = `customer-${number++}`;
        await agent.write(stage.fresh.next().text, { subject });
        return { subject };
      },
      async text() {
        const { text } = stage.fresh.next();
        await agent.write(text);
        return { text };
      },
    };
    const rows: Record<string, object> = {};
    for (const [by, plant] of Object.entries(targets)) {
      const waiting: object[] = [];
      while (waiting.length < RUNS) waiting.push(await plant());
      const timing = await timeEach(RUNS, () => stage.lead.send("POST", "/erasures", waiting.pop()), 0);
      rows[by] = { "p50 ms": timing["p50 ms"] };
    }
    stage.report("erasure", rows);
  });
