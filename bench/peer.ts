// Recall beside mem0ai's search, with the same memories, questions and vectors. See docs/benchmarks.md.
import { options } from "./lib/options";
import {
  askEach,
  type Question,
  questionsAbout,
  recall,
  recallFigures,
  timeAnswer,
  WARM_UP,
} from "./lib/recalls";
import { onStage } from "./lib/stage";
import { openVectors } from "./lib/vectors";
import { openPeer } from "./peer/mem0";
import { serveVectors } from "./peer/service";

/** For where one of the peer's searches takes seconds. */
const FEW_RUNS = 9;

const vectors = await openVectors();
const serviceUrl = await serveVectors(vectors);

for (const size of options.sizes(100_000)) {
  const peer = await openPeer(size, vectors, serviceUrl);
  const askPeer = (question: Question) => timeAnswer(question, () => peer.search(question.query));
  const timePeer = async (runs: number, warmUp: number): Promise<object> =>
    recallFigures(await askEach(questionsAbout(size), runs, askPeer, warmUp));
  // Neither side is to wait for the model.
  const questions = questionsAbout(size);
  await vectors.of(Array.from({ length: WARM_UP + options.runs }, () => questions.next().value.query));

  await onStage({ size, embeddings: "service", serviceUrl }, async (stage) => {
    const answers = await askEach(
      questionsAbout(size),
      options.runs,
      (question) => recall(stage, question),
      WARM_UP,
    );
    const rows: Record<string, object> = { Memwarden: recallFigures(answers) };
    await peer.setTextIndex?.(false);
    rows[peer.setTextIndex ? "mem0ai, pgvector" : "mem0ai, built-in store"] = await timePeer(FEW_RUNS, 1);
    if (peer.setTextIndex) {
      await peer.setTextIndex(true);
      rows["mem0ai, pgvector and a text index"] = await timePeer(options.runs, WARM_UP);
    }
    stage.report("peer", rows);
  });
}
// The peer has no way to close its connections.
process.exit(0);
