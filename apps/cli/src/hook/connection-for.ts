import { type HookEvent, toolOf } from "@memwarden/formats/hooks/index";
import { agentConnection, type Connection, isAgentKey } from "../config/agent-connection";
import { transcriptBytes } from "./session/transcript";

const OPENING_BYTES = 200;

export function connectionFor(event: HookEvent, namedTool: string | undefined): Connection {
  const tool = namedTool ?? toolOf(event, transcriptBytes(event.transcriptPath, 0, OPENING_BYTES).toString());
  // A guess at the tool may be wrong, so any connected tool's key will do then.
  const connection = agentConnection(tool) ?? (namedTool ? undefined : agentConnection());
  if (!connection) throw new Error(`There is no key for ${tool}. Run \`memwarden connect ${tool}\`.`);
  if (!isAgentKey(connection.key)) {
    throw new Error(
      `Hooks take agent keys only, and this key is not one. Run \`memwarden connect ${tool}\`.`,
    );
  }
  return connection;
}
