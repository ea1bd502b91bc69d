import { z } from "zod";
import { grouped } from "../grouped";
import { type ArchiveFiles, byId, jsonBytes, parsed } from "./archive";
import { FileNames } from "./file-names";
import { readJson } from "./read-json";
import { rowSchema, type Tables } from "./tables";

export const SESSIONS = "ephemeral";
const SESSION_FILE = /^ephemeral\/session-[^/]*\.json$/;

export function writeSessions({ agents, sessions, turns }: Tables): ArchiveFiles {
  const names = new FileNames();
  const agentsById = byId(agents);
  const turnsOf = grouped(turns, (turn) => turn.sessionId);
  return new Map(
    sessions.map(({ id, name, ...session }) => [
      names.entry(SESSIONS, `session-${name}.json`, id),
      jsonBytes({
        ...{ id, name, agent: agentsById.get(session.agentId)?.name },
        ...session,
        turns: (turnsOf.get(id) ?? []).map(({ sessionId, ...turn }) => turn),
      }),
    ]),
  );
}

const fileSchema = z.looseObject({ turns: z.array(z.looseObject({})) });

/** `paths` gives each session's file, by its id. */
export function readSessions(
  files: ArchiveFiles,
): Pick<Tables, "sessions" | "turns"> & { paths: Map<string, string> } {
  const [sessionSchema, turnSchema] = [rowSchema("sessions"), rowSchema("turns")];
  const all = [...files]
    .filter(([path]) => SESSION_FILE.test(path))
    .map(([path, bytes]) => {
      const file = readJson(fileSchema, path, bytes);
      const session = parsed(sessionSchema, file, path);
      const turns = file.turns.map((turn, index) =>
        parsed(turnSchema, { ...turn, sessionId: session.id }, path, `Turn ${index + 1}`),
      );
      return { path, session, turns };
    })
    .sort((first, second) => (first.session.id < second.session.id ? -1 : 1));
  return {
    sessions: all.map((one) => one.session),
    turns: all.flatMap((one) => one.turns),
    paths: new Map(all.map(({ session, path }) => [session.id, path])),
  };
}
