import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod/mini";
import { homeFolder } from "./home-folder";

/** Each key names its server, so that logging in to another never sends it there. */
const savedKey = z.looseObject({
  url: z.string(),
  key: z.string(),
  /** Set when `connect` made the key, and so may revoke it. */
  id: z.optional(z.string()),
  agentId: z.optional(z.string()),
});

// Loose, so that an older release keeps what a newer one wrote.
const configSchema = z.looseObject({
  url: z.optional(z.string()),
  /** The person's token, for `url`. */
  token: z.optional(z.string()),
  /** Set when `login` made the token, and so may revoke it. */
  tokenId: z.optional(z.string()),
  /** An agent key for each connected tool. */
  keys: z._default(z.record(z.string(), savedKey), () => ({})),
  repositories: z._default(
    z.array(z.object({ root: z.string(), project: z.optional(z.string()) })),
    () => [],
  ),
  paused: z._default(z.boolean(), false),
});

export type Config = z.output<typeof configSchema>;
export type SavedKey = z.output<typeof savedKey>;

export function configFile(): string {
  return join(homeFolder(), "client.json");
}

export function readConfig(): Config {
  const file = configFile();
  const text = existsSync(file) ? readFileSync(file, "utf8") : "";
  try {
    return configSchema.parse(JSON.parse(text.trim() || "{}"));
  } catch {
    // The parser's own message would quote the file, keys included.
    throw new Error(`${file} is damaged. Repair it, or delete it and run \`memwarden login\` again.`);
  }
}
