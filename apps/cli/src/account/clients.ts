import { Memwarden } from "@memwarden/client";
import { agentConnection, type Connection, isAgentKey, serverUrl } from "../config/agent-connection";
import { readConfig } from "../config/read-config";
import { Failure } from "../terminal/failure";

/** It waits out the rate limit, so that a sync or a copy into the mount of many files slows down and does not fail. */
export function clientFor({ url, key }: Connection, trigger = "cli"): Memwarden {
  return new Memwarden({ url, key, trigger, timeoutMs: 10_000, maxWaitMs: 60_000, retries: 1 });
}

/** The person's token: MEMWARDEN_KEY if it holds one, or else the login. */
export function personConnection(): Connection | undefined {
  const config = readConfig();
  const given = process.env.MEMWARDEN_KEY;
  const key = given && !isAgentKey(given) ? given : config.token;
  return key ? { url: serverUrl(config), key } : undefined;
}

export function notLoggedIn(): Failure {
  return new Failure(
    "denied",
    "You are not logged in. Run `memwarden login`, or put a personal token in MEMWARDEN_KEY.",
  );
}

export function personClient(): Memwarden {
  const connection = personConnection();
  if (!connection) throw notLoggedIn();
  return clientFor(connection);
}

export function agentClient(tool?: string, trigger?: string): Memwarden {
  return clientFor(requireAgentConnection(tool), trigger);
}

export function requireAgentConnection(tool?: string): Connection {
  const connection = agentConnection(tool);
  if (connection && isAgentKey(connection.key)) return connection;
  throw new Failure(
    "denied",
    `This needs an agent key. Run \`memwarden connect ${tool ?? "<tool>"}\`, or put one in MEMWARDEN_KEY.`,
  );
}

/** MEMWARDEN_KEY, a connected tool's key or the login, in that order. */
export function anyConnection(): Connection | undefined {
  const key = process.env.MEMWARDEN_KEY;
  return key ? { url: serverUrl(readConfig()), key } : (agentConnection() ?? personConnection());
}

/** The same, but the login comes before a tool's key, since it reaches all of the person's agents. */
export function widestConnection(): Connection | undefined {
  return process.env.MEMWARDEN_KEY ? anyConnection() : (personConnection() ?? anyConnection());
}

/** For a command that an agent or a person may run, with `--tool` and `--personal` to choose. */
export function chosenConnection({ tool, personal }: { tool?: string; personal?: boolean }): Connection {
  if (tool) return requireAgentConnection(tool);
  const connection = personal ? personConnection() : anyConnection();
  if (!connection) throw notLoggedIn();
  return connection;
}
