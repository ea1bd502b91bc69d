import { clientFor } from "../account/clients";
import type { Config, SavedKey } from "../config/read-config";
import { hasStatus } from "../terminal/failure";

/** The id to revoke when `tool` gives up its key: none if the user supplied the key, or another tool shares it. */
export function revocableId(keys: Config["keys"], tool: string): string | undefined {
  const saved = keys[tool];
  const isShared = Object.entries(keys).some(([other, { key }]) => other !== tool && key === saved?.key);
  return isShared ? undefined : saved?.id;
}

/** The key revokes itself, so this needs no login. */
export async function retireKey(saved: SavedKey, id: string): Promise<void> {
  try {
    await clientFor(saved).revokeKey(id);
  } catch (error) {
    if (!hasStatus(error, 401)) throw error;
  }
}
