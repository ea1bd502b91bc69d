import type { Command } from "@commander-js/extra-typings";
import { chosenConnection, clientFor } from "../account/clients";
import { Failure } from "../terminal/failure";
import type { Show } from "../terminal/report";

export function addErase(program: Command, show: Show): void {
  program
    .command("erase")
    .description("erase a memory, a subject or a text for good; in a terminal, it previews and asks first")
    .argument("[id]", "a memory's id")
    .option("--memory <id>", "the same")
    .option("--subject <subject>", "all that is filed under this end user or customer")
    .option("--text <text>", "these words, wherever they stand")
    .option("--agent <agent>", "only in this agent's private memory and sessions, by name or id")
    .option("--dry-run", "count what would go, and change nothing")
    .option("-y, --yes", "do not ask")
    .option("--tool <tool>", "use this connected tool's key (default: the first one's)")
    .option("--personal", "erase as yourself, not as your agent; a lead reaches the whole team")
    .action(async (id, { memory, subject, text, agent, dryRun, yes, ...options }) => {
      if ([id, memory, subject, text].filter((one) => one !== undefined).length !== 1)
        throw new Failure("usage", "Give exactly one of a memory's id, --subject and --text.");
      const { runErase } = await import("../erase/run-erase");
      const input = { memoryId: id ?? memory, subject, text, agentId: agent, dryRun };
      show(
        await runErase(clientFor(chosenConnection(options)), input, { asks: !yes && process.stdin.isTTY }),
      );
    });
}
