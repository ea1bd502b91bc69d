import type { Command } from "@commander-js/extra-typings";
import { type Decision, type Memwarden, MemwardenError, type Proposal } from "@memwarden/client";
import { allPages } from "../account/all-pages";
import { personClient } from "../account/clients";
import { allDocuments } from "../docs/stored-documents";
import { hasStatus } from "../terminal/failure";
import { count, oneLine, type Report, type Show } from "../terminal/report";

export function addReview(program: Command, show: Show): void {
  const review = program.command("review").description("list, approve and reject proposals");
  review
    .command("list", { isDefault: true })
    .description("list the pending proposals")
    .action(async () => show(await list(personClient())));
  review
    .command("approve")
    .description("approve a proposal; needs the approve scope")
    .argument("<proposal>", "its id")
    .option("--reason <reason>", "a note that the author can read")
    .option("--replaces <version>", "after a conflict, the version that you now agree to replace")
    .action(async (id, input) => show(await decide((client) => client.approve(id, input))));
  review
    .command("reject")
    .description("reject a proposal; needs the approve scope")
    .argument("<proposal>", "its id")
    .option("--reason <reason>", "a note that the author can read")
    .action(async (id, input) => show(await decide((client) => client.reject(id, input))));
}

async function list(client: Memwarden): Promise<Report> {
  const items = await allPages((cursor) => client.listProposals({ cursor }));
  const documents = await allDocuments(client, { status: "pending" });
  return {
    json: { items, nextCursor: null },
    lines: [
      ...items.map(describe),
      `${count(items.length, "proposal")} waiting for review.`,
      documents.length > 0 &&
        `${count(documents.length, "document")} waiting at ${client.url}/review?status=documents`,
    ],
  };
}

/** Everything that an approval would put in front of other agents. */
function describe(proposal: Proposal): string {
  const { id, kind, store, authorName, text, entity, attribute, value, why, howToApply, project, subject } =
    proposal;
  const details = {
    entity,
    attribute,
    value,
    why,
    "how to apply": howToApply,
    consent: proposal.consent,
    purpose: proposal.purpose,
    files: proposal.anchors.join(", "),
    project,
    subject,
    replaces: proposal.replacesVersionId,
    flags: proposal.flags.join(", "),
  };
  const lines = [
    `${id}  ${kind} for ${store}, from ${authorName}`,
    text,
    ...Object.entries(details).flatMap(([name, detail]) => (detail ? `${name}: ${detail}` : [])),
    ...proposal.reasons.map(({ code, message }) => `${code}: ${message}`),
  ];
  return `${lines.map(oneLine).join("\n  ")}\n`;
}

async function decide(call: (client: Memwarden) => Promise<Decision>): Promise<Report> {
  const client = personClient();
  try {
    const decision = await call(client);
    return { json: decision, lines: [`${decision.id} is ${decision.status}.`] };
  } catch (error) {
    if (!hasStatus(error, 403) || (await client.me()).scopes?.includes("approve")) throw error;
    throw new MemwardenError(
      error.code,
      `This token lacks the "approve" scope. Login leaves it out, since a coding agent can run any command on this machine. Decide at ${client.url}/review, or run \`memwarden login --approve\` with a token that has it.`,
      { status: 403 },
    );
  }
}
