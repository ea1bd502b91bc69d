import * as z from "zod/mini";
import { JsonFile, type JsonPath } from "./json-file";
import type { Launcher, Setting } from "./setting";

/** Each event's timeout, in seconds. They only catch a hang; Codex allows SessionEnd no more than 3. */
const TIMEOUTS = {
  SessionStart: 10,
  UserPromptSubmit: 10,
  Stop: 10,
  PreCompact: 10,
  PostCompact: 10,
  SessionEnd: 3,
};

const groupsSchema = z.catch(
  z.array(
    z.catch(z.object({ hooks: z.array(z.catch(z.object({ command: z.string() }), { command: "" })) }), {
      hooks: [],
    }),
  ),
  [],
);

/** The hooks of Claude Code and Codex, which share one shape. */
export function hooksInJson(tool: string, launcher: Launcher): Setting {
  const command = shellCommand(launcher, ["hook", "--tool", tool]);
  return {
    add(text) {
      let file = new JsonFile(text, "json");
      for (const [event, timeout] of Object.entries(TIMEOUTS)) {
        const ours = ourHandlers(file, event);
        if (ours.length === 1 && ours[0]?.command === command) continue;
        file = withoutOurs(file, event).append(["hooks", event], {
          hooks: [{ type: "command", command, timeout }],
        });
      }
      return file.text;
    },
    remove(text, originalText) {
      const original = new JsonFile(originalText, "json");
      const file = new JsonFile(text, "json");
      const events = Object.keys(TIMEOUTS).filter((event) => ourHandlers(file, event).length > 0);
      const rest = events.reduce(
        (rest, event) => withoutOurs(rest, event).prune(["hooks", event], original),
        file,
      );
      return rest === file ? text : rest.text;
    },
  };
}

function ourHandlers(file: JsonFile, event: string): { command: string; path: JsonPath }[] {
  return groupsSchema.parse(file.get(["hooks", event])).flatMap(({ hooks }, group) => {
    const groupPath = ["hooks", event, group];
    return hooks
      .map(({ command }, index) => ({
        command,
        path: hooks.length > 1 ? [...groupPath, "hooks", index] : groupPath,
      }))
      .filter(({ command }) => isOurs(command));
  });
}

function withoutOurs(file: JsonFile, event: string): JsonFile {
  const [first] = ourHandlers(file, event);
  return first ? withoutOurs(file.remove(first.path), event) : file;
}

/** It also knows one written by hand or from another folder, which would otherwise run as a second. */
function isOurs(command: string): boolean {
  const doesMore = /[;&|]/.test(command.replace(/\\.|'[^']*'|"[^"]*"/g, ""));
  return !doesMore && /(^|[\s/\\])memwarden(\.mjs)?['"]? hook( --tool[ =][\w-]+)?$/.test(command);
}

/** For a POSIX shell. */
function shellCommand({ command, args, env }: Launcher, subcommand: string[]): string {
  const variables = Object.entries(env).map(([name, value]) => `${name}=${shellWord(value)}`);
  return [...variables, ...[command, ...args, ...subcommand].map(shellWord)].join(" ");
}

function shellWord(word: string): string {
  return /^[\w@%+:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;
}
