import { Argument, type Command } from "@commander-js/extra-typings";
import { connectTool } from "../connect/connect-tool";
import { disconnectTool } from "../connect/disconnect-tool";
import { TOOL_NAMES } from "../connect/tools";
import type { Show } from "../terminal/report";

export function addConnect(program: Command, show: Show): void {
  const tool = new Argument("<tool>", "the coding tool").choices(TOOL_NAMES);
  program
    .command("connect")
    .description("give a tool a key to your agent, add its MCP and hook settings, and enable this repository")
    .addArgument(tool)
    .option("--agent <name>", "another of your agents, by name or id; a new name creates it")
    .option("--dry-run", "say what would change, and change nothing")
    .action(async (name, options) => show(await connectTool(name, options)));
  program
    .command("disconnect")
    .description("remove a tool's settings, and revoke its key")
    .addArgument(tool)
    .option("--dry-run", "say what would change, and change nothing")
    .action(async (name, options) => show(await disconnectTool(name, options)));
}
