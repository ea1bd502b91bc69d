// The embedding service and the language model, both mocks on loopback, go wrong together in each of three ways.
import { Crew, USUAL_TASKS } from "./lib/crew";
import { inspectCopy } from "./lib/embedded";
import { INVENTION, mockEmbeddings, mockLanguageModel } from "./lib/mock-service";
import { options } from "./lib/options";
import { type Trial, until } from "./lib/trial";

const MOODS = ["down", "nonsense", "slow"] as const;
const PARTS = ["embeddings", "language_model"];
const POLL_MS = 200;

type Degradation = { part: string; cause: string; meaning: string; remedy: string };

export async function models(trial: Trial): Promise<void> {
  const mocks = [await mockEmbeddings().start(trial), await mockLanguageModel().start(trial)] as const;
  const [embeddings, model] = mocks;
  const server = await trial
    .newServer({
      MEMWARDEN_EMBEDDINGS: embeddings.url,
      MEMWARDEN_LLM_URL: model.url,
      MEMWARDEN_LLM_MODEL: "mock",
    })
    .start();
  // What the dashboard's banner shows.
  const degraded = async (): Promise<Degradation[]> =>
    (await server.lead.send<{ degraded: Degradation[] }>("GET", "/status")).degraded;
  const vectors = async (): Promise<{ state: string; pending: number }> =>
    (await server.lead.send<{ embeddings: { state: string; pending: number } }>("GET", "/health")).embeddings;
  await until("the embedding service was ready", async () => (await vectors()).state === "ready", POLL_MS);

  const crew = new Crew(trial, server);
  const { traffic } = crew;
  await crew.start(USUAL_TASKS.map((task) => (worker) => worker.think(200).then(() => task(worker))));
  const answers = (): number => traffic.answered.write + traffic.answered.recall;

  for (let round = 0; round < options.rounds({ full: 3, short: 1 }); round++) {
    for (const mood of MOODS) {
      for (const mock of mocks) mock.become(mood);
      const before = answers();
      const told = PARTS.map(async (part) => {
        const isTold = async (): Promise<boolean> =>
          (await degraded()).some(
            (one) => one.part === part && one.cause === mood && one.meaning && one.remedy,
          );
        const ms = await until(`/status showed ${part} as "${mood}"`, isTold, POLL_MS);
        trial.longest(`${mood}: longest until ${part} was shown, ms`, ms);
      });
      await Promise.all(told);
      // A slow mock is still holding every answer, so these cannot have waited for one.
      await traffic.flows(["write", "approval", "import", "recall"]);
      trial.count(`${mood}: writes and recalls answered meanwhile`, answers() - before);

      for (const mock of mocks) mock.become("well");
      const ms = await until("nothing was degraded", async () => (await degraded()).length === 0, POLL_MS);
      trial.longest(`${mood}: longest until it cleared, ms`, ms);
    }
  }

  await crew.finish();
  await until("every text had its vector", async () => (await vectors()).pending === 0, POLL_MS);
  await server.kill();
  await inspectCopy(server, async (query) => {
    await crew.inspect(query);
    const believed = await query(
      "SELECT FROM memory_version WHERE strpos(text, $1) > 0 UNION ALL SELECT FROM session WHERE strpos(summary, $1) > 0",
      [INVENTION],
    );
    trial.expect(believed.length === 0, "The model's nonsense was stored.");
  });
  traffic.judge(() => false);
}
