import { join } from "node:path";
import * as z from "zod/mini";
import type { Connection } from "../../config/agent-connection";
import { homeFolder } from "../../config/home-folder";
import { readConfig } from "../../config/read-config";
import { digest } from "../digest";
import { readJson, writeJson } from "../own-files";
import { checked, clientFor } from "../server";

const identity = z.object({ type: z.literal("agent"), id: z.string() });

const identityFile = (keyDigest: string): string => join(homeFolder(), "key-owners", `${keyDigest}.json`);
const agentOf = (keyDigest: string): string | undefined =>
  identity.safeParse(readJson(identityFile(keyDigest))).data?.id;

/** Asks once whose key this is, so that what it spools can still be delivered after it is replaced. */
export async function learnAgent(
  connection: Connection,
  trigger: string,
  signal: AbortSignal,
): Promise<void> {
  const keyDigest = digest(connection.key);
  if (agentOf(keyDigest)) return;
  writeJson(identityFile(keyDigest), checked(identity, await clientFor(connection, trigger).me({ signal })));
}

/**
 * Who may deliver what was spooled under a key: that key, or else another of the same agent.
 * A key and an agent's id each belong to one server, so nothing reaches another, while a server may move.
 */
export function senderFor(keyDigest: string, own: Connection): Connection | undefined {
  // Other servers are left to their own hooks: a hung one would use up this call's time.
  const saved = Object.values(readConfig().keys).filter(({ url }) => url === own.url);
  const holder = [own, ...saved].find(({ key }) => digest(key) === keyDigest);
  if (holder) return holder;
  const agent = agentOf(keyDigest);
  return agent && agent === agentOf(digest(own.key)) ? own : undefined;
}
