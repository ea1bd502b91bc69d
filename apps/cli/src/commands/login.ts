import { hostname } from "node:os";
import type { Command } from "@commander-js/extra-typings";
import { clientFor } from "../account/clients";
import { createToken, revokeToken } from "../account/tokens";
import { isAgentKey, serverUrl } from "../config/agent-connection";
import { refuseIfTracked } from "../config/keep-out-of-git";
import { type Config, configFile, readConfig } from "../config/read-config";
import { updateConfig } from "../config/update-config";
import { describeFailure, Failure, hasStatus } from "../terminal/failure";
import { ask, textFrom } from "../terminal/input";
import type { Report, Show } from "../terminal/report";

export function addLogin(program: Command, show: Show): void {
  program
    .command("login")
    .description("save the server's address and a personal token that cannot approve")
    .argument("[url]", "the server's address")
    .option("--url <url>", "the same, as an option")
    .option("--token <token>", "a personal token, or - for stdin; else MEMWARDEN_KEY, stdin or a prompt")
    .option("--approve", "keep the approve scope, which any program that you run can then use")
    .action(async (url, options) => show(await login({ url, ...options })));
  program
    .command("logout")
    .description("forget the personal token, and revoke it if login made it")
    .action(async () => show(await logout()));
}

async function login(options: { url?: string; token?: string; approve?: boolean }): Promise<Report> {
  const before = readConfig();
  refuseIfTracked(configFile());
  const { url, key } = await askForLogin(options, serverUrl(before));
  if (isAgentKey(key)) {
    throw new Failure(
      "denied",
      `That is an agent key, and login takes a personal token. Make one at ${url}/tokens.`,
    );
  }
  const { name, team, role, scopes: given = [] } = await clientFor({ url, key }).me();

  const narrows = !options.approve && (given.includes("approve") || given.includes("admin"));
  if (narrows && !given.includes("write")) {
    throw new Failure(
      "denied",
      `That token can approve, and lacks the "write" scope to make a weaker one. Make one with "read" and "write" at ${url}/tokens, or add --approve to save it as it is.`,
    );
  }
  const scopes = narrows ? given.filter((scope) => scope === "read" || scope === "write") : given;
  const made = narrows
    ? await createToken({ url, key }, { name: `memwarden login on ${hostname()}`, scopes })
    : undefined;
  const token = made?.token ?? key;
  const isSame = token === before.token;
  await updateConfig(() => ({ url, token, tokenId: isSame ? before.tokenId : made?.id }));

  const elsewhere = Object.entries(before.keys).filter(([, saved]) => saved.url !== url);
  return {
    json: { url, name, team, role, scopes },
    lines: [
      `Logged in to ${url} as ${name} (${team.name}), with the scopes ${scopes.join(", ")}.`,
      narrows && "The token that you gave can approve, so a weaker one was made and saved in its place.",
      options.approve &&
        !given.includes("approve") &&
        `This token cannot approve. Make one that can at ${url}/tokens.`,
      ...elsewhere.map(
        ([tool, saved]) => `${tool} still uses ${saved.url}. \`memwarden connect ${tool}\` moves it.`,
      ),
    ],
    note: isSame ? undefined : await retireToken(before),
  };
}

async function askForLogin(
  options: { url?: string; token?: string },
  usual: string,
): Promise<{ url: string; key: string }> {
  const exported = process.env.MEMWARDEN_KEY;
  const given = options.token ?? (exported && !isAgentKey(exported) ? exported : undefined);
  const prompts = given === undefined && process.stdin.isTTY;
  const address = options.url ?? ((prompts && (await ask(`Server [${usual}]: `))) || usual);
  const { url } = clientFor({ url: address, key: "" });
  if (!prompts) return { url, key: await textFrom([given ?? "-"], `token from ${url}/tokens`) };
  console.error(`Make a personal token at ${url}/tokens, and paste it here.`);
  return { url, key: await ask("Token: ", { secret: true }) };
}

async function logout(): Promise<Report> {
  const before = readConfig();
  if (before.token) await updateConfig(() => ({ token: undefined, tokenId: undefined }));
  return {
    json: { loggedIn: false },
    lines: [before.token ? "Logged out. Connected tools keep their keys." : "You were not logged in."],
    note: await retireToken(before),
  };
}

/** Nobody else holds a token that `login` made. Answers with a warning if it stays valid. */
async function retireToken({ url, token, tokenId }: Config): Promise<string | undefined> {
  try {
    if (url && token && tokenId) await revokeToken({ url, key: token }, tokenId);
  } catch (error) {
    if (hasStatus(error, 401)) return undefined;
    return `The old token was not revoked, so revoke it at ${url}/tokens. ${describeFailure(error).message}`;
  }
}
