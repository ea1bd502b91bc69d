import { Memwarden } from "@memwarden/client";
import { projectNamed } from "@memwarden/mcp";
import { serveOnStdio } from "@memwarden/mcp/stdio";
import { agentConnection, isAgentKey } from "../config/agent-connection";
import { findRepository } from "../project/repository";
import { stampOf } from "../project/stamp";

/** Two tries of this length end before the minute at which tools give up on a call. */
const TIMEOUT_MS = 15_000;

/** It starts without a key or a server, since a tool shows no reason for a server that fails to start. */
export function runMcp({ tool }: { tool?: string }): Promise<void> {
  return serveOnStdio({
    client: () => clientFor(tool),
    scope: () => ({ project: currentProject() }),
    stamp: (project) => stampOf(projectFolder(), project),
    now: () => new Date(),
  });
}

function clientFor(tool: string | undefined): Memwarden {
  const connection = agentConnection(tool);
  if (connection && isAgentKey(connection.key))
    return new Memwarden({ ...connection, timeoutMs: TIMEOUT_MS, retries: 1 });
  const cause = connection
    ? "MEMWARDEN_KEY is not an agent key, and MCP takes no other"
    : "No agent key is set up";
  throw new Error(
    `${cause}. Ask the user to run \`memwarden connect ${tool ?? "<tool>"}\`, or to set MEMWARDEN_KEY to an agent key.`,
  );
}

function currentProject(): string | undefined {
  return projectNamed(process.env.MEMWARDEN_PROJECT) ?? findRepository(projectFolder())?.project;
}

function projectFolder(): string {
  return process.env.CLAUDE_PROJECT_DIR || process.cwd();
}
