import { isDeepStrictEqual } from "node:util";
import type { Mode } from "@humanwhocodes/momoa";
import * as z from "zod/mini";
import { JsonFile } from "./json-file";
import type { Launcher, Setting } from "./setting";
import { TomlFile } from "./toml-file";

const NAME = "memwarden";

/** Left over in an entry, any of these would override the key that was just saved. */
export const CONNECTION_VARIABLES = ["MEMWARDEN_HOME", "MEMWARDEN_URL", "MEMWARDEN_KEY"];

const stdioEntry = z.looseObject({ command: z.string(), env: z.optional(z.record(z.string(), z.unknown())) });
type Server = z.output<typeof stdioEntry>;

export function stdioServer(tool: string, { command, args, env }: Launcher): Server {
  return { command, args: [...args, "mcp", "--tool", tool], ...(Object.keys(env).length > 0 && { env }) };
}

export function mcpInJson(mode: Mode, servers: string[], server: Server): Setting {
  const path = [...servers, NAME];
  return {
    add(text) {
      const file = new JsonFile(text, mode);
      const entry = updated(file.get(path), server);
      return entry ? file.set(path, entry).text : text;
    },
    remove(text, originalText) {
      const [file, original] = [new JsonFile(text, mode), new JsonFile(originalText, mode)];
      if (file.get(path) === undefined) return text;
      const replaced = original.get(path);
      return (replaced ? file.set(path, replaced) : file.remove(path).prune(servers, original)).text;
    },
  };
}

export function mcpInToml(servers: string, server: Server): Setting {
  const path = [servers, NAME];
  return {
    add(text) {
      const file = new TomlFile(text);
      const entry = updated(file.get(path), server);
      return entry ? file.setTable(servers, NAME, entry).text : text;
    },
    remove(text, originalText) {
      const file = new TomlFile(text);
      if (file.get(path) === undefined) return text;
      const replaced = new TomlFile(originalText).get(path);
      return (replaced ? file.setTable(servers, NAME, replaced) : file.remove(path)).text;
    },
  };
}

/** The entry to write, or undefined when `current` will do. It keeps what the user added to it. */
function updated(current: unknown, server: Server): object | undefined {
  const old = stdioEntry.safeParse(current).data;
  if (!old) return server;
  const { env: oldEnv = {}, ...options } = old;
  const kept = Object.entries(oldEnv).filter(([name]) => !CONNECTION_VARIABLES.includes(name));
  const env = { ...Object.fromEntries(kept), ...server.env };
  const entry = { ...options, ...server, ...(Object.keys(env).length > 0 && { env }) };
  return isDeepStrictEqual(old, entry) ? undefined : entry;
}
