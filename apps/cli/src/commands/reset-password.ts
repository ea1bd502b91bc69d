import { text } from "node:stream/consumers";
import type { Command } from "@commander-js/extra-typings";
import { loadOperator } from "../operator/load-operator";
import { Failure } from "../terminal/failure";
import { ask } from "../terminal/input";
import { count, type Show } from "../terminal/report";

const HELP = `
Run it where the server runs, with the same settings. The server may be running or stopped.
At a terminal it asks for the new password. Otherwise it makes one, and prints it.

The lead that MEMWARDEN_INIT_TOKEN made is lead@memwarden.invalid, until somebody claims that account.`;

export function addResetPassword(program: Command, show: Show): void {
  program
    .command("reset-password")
    .description("give a person a new password, on the server's machine")
    .argument("<email>", "the address that they sign in with")
    .option("--stdin", "read the new password from stdin")
    .option("--new-email <email>", "change their address too")
    .addHelpText("after", HELP)
    .action(async (email, { stdin, newEmail }) => {
      const password = stdin ? (await text(process.stdin)).replace(/\r?\n$/, "") : await askTwice();
      const { recoverPassword } = await loadOperator();
      const reset = await recoverPassword(process.env, { email, newEmail, password });
      show({
        json: reset,
        lines: [
          `${reset.name} now signs in as ${reset.email}, and was signed out of ${count(reset.sessionsEnded, "session")}.`,
          reset.password !== undefined && `New password: ${reset.password}`,
          reset.tokens > 0 &&
            `This leaves ${count(reset.tokens, "personal token")} working. If the account was taken, check Tokens in the dashboard.`,
        ],
      });
    });
}

async function askTwice(): Promise<string | undefined> {
  if (!process.stdin.isTTY) return undefined;
  const password = await ask("New password, or Enter to have one made: ", { secret: true });
  if (!password) return undefined;
  if (password === (await ask("Again: ", { secret: true }))) return password;
  throw new Failure("usage", "The two passwords differ. Nothing was changed.");
}
