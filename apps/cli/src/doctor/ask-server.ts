import type { DoctorCheck, Health } from "@memwarden/client";
import { anyConnection, clientFor, notLoggedIn, personConnection } from "../account/clients";
import { describeFailure } from "../terminal/failure";

const AS_LEAD = "Run `memwarden login` as a lead, or put a lead's token in MEMWARDEN_KEY.";
const PARTS = { embeddings: "embeddingModel", language_model: "languageModel" };

/** A lead has the server check itself. Anybody else gets what it tells everybody. */
export async function askServer(
  url: string,
  health: Health,
  repairs: boolean,
): Promise<{ checks: DoctorCheck[]; reindexed?: number }> {
  try {
    const key = personConnection()?.key;
    if (!key) throw notLoggedIn();
    const { doctor } = clientFor({ url, key });
    return { ...(repairs && (await doctor.repair())), ...(await doctor.examine()) };
  } catch (error) {
    const { code, message } = describeFailure(error);
    const isDenied = ["UNAUTHORIZED", "FORBIDDEN"].includes(code);
    const rest: DoctorCheck = {
      name: "indexes",
      status: isDenied && !repairs ? "skipped" : "fail",
      message: isDenied
        ? `Only a lead can ${repairs ? "repair" : "check"} them, and see the secret, the disk and the backups.`
        : message,
      fix: isDenied ? AS_LEAD : "See the server's log, and check that it runs this version of Memwarden.",
    };
    return { checks: [...(await publicChecks(url, health)), rest] };
  }
}

async function publicChecks(url: string, { database, embeddings }: Health): Promise<DoctorCheck[]> {
  const key = anyConnection()?.key;
  // A key that is refused is for the key's own check to report.
  const told = key
    ? await clientFor({ url, key })
        .status()
        .catch(() => undefined)
    : undefined;
  const degraded = (told?.degraded ?? []).map(
    ({ part, cause, since, meaning, remedy }): DoctorCheck => ({
      name: PARTS[part],
      status: cause === "slow" ? "warn" : "fail",
      message: `It has been ${cause === "nonsense" ? "giving unusable answers" : cause} since ${since}. ${meaning}`,
      fix: remedy,
    }),
  );
  return [
    { name: "database", status: "ok", message: `The ${database} database answers.` },
    ...(degraded.some(({ name }) => name === PARTS.embeddings) ? [] : [embeddingCheck(embeddings.state)]),
    ...degraded,
  ];
}

function embeddingCheck(state: Health["embeddings"]["state"]): DoctorCheck {
  const name = PARTS.embeddings;
  if (state === "ready") return { name, status: "ok", message: "It is ready." };
  const message = `It is ${state}, so recall is by keyword only.`;
  if (state === "off") return { name, status: "ok", message };
  return state === "loading"
    ? { name, status: "warn", message, fix: "Wait a minute, then check again." }
    : {
        name,
        status: "fail",
        message,
        fix: "Check MEMWARDEN_EMBEDDINGS on the server. A lead sees the cause.",
      };
}
