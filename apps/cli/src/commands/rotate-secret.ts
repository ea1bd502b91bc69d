import type { Command } from "@commander-js/extra-typings";
import { loadOperator } from "../operator/load-operator";
import { count, type Show } from "../terminal/report";

const HELP = `
Run it where the server runs, with the server stopped and the same settings. It makes a new key file,
or changes to MEMWARDEN_NEW_SECRET if that is set. Placeholders, originals and keys stay as they are.
The old key file is kept as secret.key.retired-…, for the backups that were made under it.

--lost is the last resort. Memory stays, but the originals behind its placeholders, the allowed values
and the webhook are deleted, and erased text is no longer recognised.`;

export function addRotateSecret(program: Command, show: Show): void {
  program
    .command("rotate-secret")
    .description("change the secret that encrypts the teams' keys")
    .option("--lost", "the present secret is gone: give up what it encrypted")
    .addHelpText("after", HELP)
    .action(async ({ lost }) => {
      const { rotateSecretOf } = await loadOperator();
      const rotated = await rotateSecretOf(process.env, lost);
      show({
        json: rotated,
        lines: [
          `The new secret now seals the key of ${count(rotated.teams, "team")}. Everybody must sign in again.`,
          rotated.keyFile
            ? `It is in ${rotated.keyFile}. Keep a copy apart from the database's backups.`
            : "Set MEMWARDEN_SECRET to it on every server, and start them again.",
          !lost &&
            "Backups from before now need the old secret, so keep it as long as them. Make a new one: memwarden backup",
        ],
      });
    });
}
