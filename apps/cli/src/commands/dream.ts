import { type Command, Option } from "@commander-js/extra-typings";
import { type Dream, type DreamChange, Memwarden } from "@memwarden/client";
import { notLoggedIn, personConnection } from "../account/clients";
import { lightFetch } from "../hook/light-fetch";
import { wholeNumber } from "../terminal/parsers";
import { count, oneLine, type Report, type Show } from "../terminal/report";

/** A little over the longest budget that a dream can have. */
const TIMEOUT_MS = 65 * 60_000;

export function addDream(program: Command, show: Show): void {
  program
    .command("dream")
    .description("recover and tidy memory from ended sessions now; for a lead")
    .option("--max-seconds <seconds>", "its budget of time", wholeNumber)
    .option("--max-tokens <tokens>", "its budget for the language model", wholeNumber)
    .addOption(new Option("--undo <id>", "undo a whole dream").conflicts(["maxSeconds", "maxTokens"]))
    .action(async ({ undo, ...budget }) => {
      show(undo === undefined ? describe(await patientClient().dream(budget)) : await undoDream(undo));
    });
}

/** A retry would run a second dream, and Node's own `fetch` gives up on an answer after five minutes. */
function patientClient(): Memwarden {
  const connection = personConnection();
  if (!connection) throw notLoggedIn();
  return new Memwarden({
    ...connection,
    trigger: "cli",
    timeoutMs: TIMEOUT_MS,
    retries: 0,
    fetch: lightFetch,
  });
}

function describe(dream: Dream): Report {
  const { id, changes, sessions, problems } = dream;
  return {
    json: dream,
    lines: [
      ...changes.flatMap(diffOf),
      `Read ${count(sessions, "session")}, and made ${count(changes.length, "change")}.`,
      changes.length > 0 && `To undo it: memwarden dream --undo ${id}`,
    ],
    note: problems.map(({ message }) => oneLine(message)).join("\n"),
  };
}

function diffOf({ type, outcome, memoryId, before, text }: DreamChange): string[] {
  return [
    `${type}${outcome === "pending" ? ", pending review" : ""}: ${memoryId}`,
    ...before.map((old) => `- ${oneLine(old)}`),
    `${type === "doubted" ? "?" : "+"} ${oneLine(text)}`,
    "",
  ];
}

async function undoDream(id: string): Promise<Report> {
  const result = await patientClient().undoDream(id);
  return {
    json: result,
    lines: [
      `Undid ${count(result.undone, "change")}.`,
      result.kept > 0 && `Kept ${count(result.kept, "change")} to memories that someone has edited since.`,
    ],
  };
}
