import type { Command } from "@commander-js/extra-typings";
import { loadOperator, type Operator } from "../operator/load-operator";
import { count, type Show } from "../terminal/report";

type Restored = Awaited<ReturnType<Operator["restoreOf"]>>;

const BACKUP_HELP = `
Run it where the server runs, with its MEMWARDEN_HOME or DATABASE_URL. The server may be serving.
It prints the backup's path. The file holds every team, and not the secret: keep a copy of that too.
For one team's memory in open formats, use \`memwarden export\`.`;
const RESTORE_HELP = `
Run it where the server runs, with the server stopped. It fills the database that MEMWARDEN_HOME or
DATABASE_URL names, whichever sort the backup came from. What it replaces is backed up first, and
erasures made since the backup are made again. If that database can be read, whoever it had locked out
stays out: revoked keys and tokens, frozen agents and removed members.

It needs the backup's secret: as MEMWARDEN_SECRET, as the key file, or as MEMWARDEN_OLD_SECRET if this
server now has another. --lost-secret is the last resort. Memory comes back, but the originals behind its
placeholders, the allowed values and the webhook do not, and erased text and subjects are not recognised.`;

export function addBackup(program: Command, show: Show): void {
  program
    .command("backup")
    .description("write the whole database to one file")
    .argument("[file]", "a file or a folder (default: backups in MEMWARDEN_HOME)")
    .addHelpText("after", BACKUP_HELP)
    .action(async (file) => {
      const made = await (await loadOperator()).backUpOf(process.env, file);
      const secret = made.keyFile ?? "the server's secret";
      show({
        json: made,
        lines: [made.file],
        note: `Backed up ${describe(made)}. A restore also needs ${secret}: keep a copy of it somewhere else.`,
      });
    });

  program
    .command("restore")
    .description("replace the whole database with a backup")
    .argument("<file>", "what `memwarden backup` wrote")
    .option("--dry-run", "verify the backup and the secret, and change nothing")
    .option("--lost-secret", "the backup's secret is gone: give up what it encrypted")
    .option("--old-access", "let in again the keys, tokens, agents and members locked out since the backup")
    .addHelpText("after", RESTORE_HELP)
    .action(async (file, options) => {
      const restored = await (await loadOperator()).restoreOf(process.env, file, options);
      const { madeAt, erasuresReapplied, resealedUnder, backup, setAside } = restored;
      const contents = `${describe(restored)} from ${madeAt}`;
      const resealed =
        resealedUnder &&
        `It was made under another secret, and ${options.dryRun ? "would be" : "is now"} sealed under ${resealedUnder}. The server needs that one to start.`;
      show({
        json: restored,
        lines: options.dryRun
          ? [`The backup is whole, and can be restored here: ${contents}.`, resealed]
          : [
              `Restored ${contents}.`,
              erasuresReapplied > 0 && `Reapplied ${count(erasuresReapplied, "later erasure")}.`,
              resealed,
              backup && `What it replaced is in ${backup}`,
              setAside && `What it replaced could not be backed up, and is now in ${setAside.folder}`,
              setAside && `The reason: ${setAside.reason}`,
              ...accessLines(restored.revokedAgain),
            ],
      });
    });
}

function accessLines(revoked: Restored["revokedAgain"]): string[] {
  if (!revoked)
    return [
      "Keys, tokens, passwords, members and grants are as they were at the backup.",
      "Any that were revoked, frozen or removed since then work again. Take them away again in the dashboard.",
    ];
  const { keys, tokens, agents, members, leadsKept } = revoked;
  const parts = [
    keys > 0 && `revoked ${count(keys, "key")}`,
    tokens > 0 && `revoked ${count(tokens, "token")}`,
    agents > 0 && `froze ${count(agents, "agent")}`,
    members > 0 && `removed or demoted ${count(members, "member")}`,
  ].filter(Boolean);
  return [
    ...(parts.length > 0 ? [`Kept out whoever was locked out since: ${parts.join(", ")}.`] : []),
    ...leadsKept.map(
      (email) => `${email} is a lead again, since the backup has no other lead for that team.`,
    ),
    "Passwords and grants are as they were at the backup. Keys, tokens and members added since are gone.",
  ];
}

function describe({ teams, memories }: { teams: number; memories: number }): string {
  return `${count(teams, "team")} with ${count(memories, "memory", "memories")}`;
}
