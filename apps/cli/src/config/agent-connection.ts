import { type Config, readConfig } from "./read-config";

export interface Connection {
  url: string;
  key: string;
}

export function serverUrl(config: Config): string {
  return process.env.MEMWARDEN_URL || config.url || "http://127.0.0.1:7420";
}

export function isAgentKey(key: string): boolean {
  return key.startsWith("mwk_");
}

/** How `tool` reaches its agent; with no tool named, how the first connected one does. */
export function agentConnection(tool?: string): Connection | undefined {
  const config = readConfig();
  const saved = tool ? config.keys[tool] : Object.values(config.keys)[0];
  const given = process.env.MEMWARDEN_KEY;
  // A person's token, left exported after `connect`, cannot stand in for the key that it made.
  if (given && (isAgentKey(given) || !saved)) return { url: serverUrl(config), key: given };
  return saved && savedConnection(saved);
}

/** A saved key goes to the server that it was made on, unless MEMWARDEN_URL names another. */
export function savedConnection({ url, key }: Connection): Connection {
  return { url: process.env.MEMWARDEN_URL || url, key };
}
