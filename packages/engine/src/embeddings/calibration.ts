import type { Embedder } from "@memwarden/embedder";
import { cosine } from "./vectors";

/** A question, a statement that answers it, and that statement in other words. No two rows share a topic. */
const SAMPLES: [question: string, answer: string, reworded: string][] = [
  ["How do we ship a release?", "Deploys go out from the main branch.", "We deploy from main."],
  ["What can't Noor eat?", "Noor is allergic to peanuts.", "Noor has a peanut allergy."],
  [
    "How long do we keep invoices?",
    "Invoices are archived for seven years.",
    "We store bills for seven years.",
  ],
  ["Does Theo have a pet?", "Theo adopted a kitten in spring.", "In spring Theo took in a young cat."],
  [
    "Why was the site down?",
    "An expired certificate caused the outage.",
    "The outage came from a lapsed certificate.",
  ],
  ["What does Ines do for fun?", "Ines goes climbing at weekends.", "Ines spends her weekends climbing."],
  ["周报什么时候交？", "每周五下班前提交周报。", "周报要在周五下班之前交上来。"],
  ["小陈住在哪里？", "小陈去年搬到了成都。", "去年小陈把家搬去了成都。"],
];

/** What one model's cosines mean. Unrelated texts score near 0 with some models, and 0.7 with others. */
export interface Calibration {
  /** How many numbers a vector has. */
  size: number;
  /** The usual cosine of a question and an unrelated statement. */
  unrelated: number;
  /** Of a question and its answer. */
  related: number;
  /** Of two unrelated statements, and of one statement in two wordings. */
  statements: { unrelated: number; reworded: number };
  /** The statements' vectors. */
  samples: Float32Array[];
}

export async function calibrate(embedder: Embedder): Promise<Calibration> {
  const column = (index: 0 | 1 | 2): string[] => SAMPLES.map((sample) => sample[index]);
  const questions = await embedder.embed(column(0), { as: "query" });
  const answers = await embedder.embed(column(1), { as: "passage" });
  const rewordings = await embedder.embed(column(2), { as: "passage" });
  const cosines = (others: Float32Array[], ofSameRow: boolean): number[] =>
    answers.flatMap((answer, row) =>
      others.filter((_, otherRow) => (otherRow === row) === ofSameRow).map((other) => cosine(answer, other)),
    );
  return {
    size: answers[0]?.length ?? 0,
    unrelated: quantile(cosines(questions, false), 0.5),
    related: quantile(cosines(questions, true), 0.5),
    statements: { unrelated: mean(cosines(rewordings, false)), reworded: mean(cosines(rewordings, true)) },
    samples: [...answers, ...rewordings],
  };
}

/** For one query: the cosine that an unrelated text has by chance, and the one that an answer usually has. */
export interface Yardstick {
  chance: number;
  answer: number;
  /** Whether the model is good enough for a low cosine to speak against a text. */
  isReliable: boolean;
}

/** A model whose answers stand no further than this above chance knows nothing of the samples. */
const BLIND_GAP = 0.02;
/** A good model puts an answer about halfway from chance to sameness. */
const RELIABLE_SHARE = 0.45;

export function yardstickFor(query: Float32Array, { unrelated, related, samples }: Calibration): Yardstick {
  const isBlind = related - unrelated < BLIND_GAP;
  const chance = isBlind ? noiseAround(query, samples) : unrelated;
  const isReliable = !isBlind && related - unrelated >= RELIABLE_SHARE * (1 - unrelated);
  // A weak model is held to a good one's standard, so it adds less and not more.
  return {
    chance,
    answer: Math.max(isBlind ? 0 : related, (1 + chance) / 2, chance + BLIND_GAP),
    isReliable,
  };
}

/** How near the samples could come to the query, going by their spread. */
function noiseAround(query: Float32Array, samples: Float32Array[]): number {
  const cosines = samples.map((sample) => cosine(query, sample));
  const middle = quantile(cosines, 0.5);
  return middle + 4 * (quantile(cosines, 0.75) - middle);
}

function quantile(values: number[], share: number): number {
  return values.toSorted((first, second) => first - second)[Math.floor(values.length * share)] ?? 0;
}

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
