import { type Command, Option } from "@commander-js/extra-typings";
import { TOOL_NAMES } from "@memwarden/formats/tool-files/tools";
import { chosenConnection, clientFor } from "../account/clients";
import { isAgentKey } from "../config/agent-connection";
import { Failure } from "../terminal/failure";
import type { Show } from "../terminal/report";
import { scopeOf } from "./scope-options";

export function addExport(program: Command, show: Show): void {
  program
    .command("export")
    .description(
      "write all the memory that you may read as a portable folder or zip, or as another tool's files",
    )
    .argument("[place]", "the folder that gets memory/ or the tool's files, or a file that ends in .zip", ".")
    .addOption(
      new Option("--to <tool>", "write this tool's own files, in marked blocks")
        .choices(TOOL_NAMES)
        .conflicts("subject"),
    )
    .option("--pointer", "write only the line that points the tool to the memory")
    .option("--agent <agent>", "with --to and a person's token, whose memory it is, by name or id")
    .option("--private", "with --to, write private memory to personal files even if git does not ignore them")
    .option("--no-private", "with --to, leave private memory out")
    .option("--project <project>", "with an agent key, the project (default: this repository's)")
    .option("--no-project", "leave the project out")
    .option("--subject <subject>", "the end user or customer; with a person's token, only their data")
    .option("--tool <tool>", "use this connected tool's key (default: the first one's)")
    .option("--personal", "export as yourself, not as your agent; a lead gets the whole team")
    .action(async (place, options) => {
      if (options.to || options.pointer) {
        const { exportToTool } = await import("../export/to-tool");
        return show(await exportToTool(() => clientFor(chosenConnection(options)), place, options));
      }
      if (options.agent || options.private !== undefined)
        throw new Failure("usage", "--agent, --private and --no-private go with --to.");
      const connection = chosenConnection(options);
      const asAgent = isAgentKey(connection.key);
      const { project, subject } = scopeOf({
        ...options,
        project: options.project ?? (asAgent ? undefined : false),
      });
      const { exportPortable } = await import("../export/portable");
      const report = await exportPortable(clientFor(connection), place, { project, subject });
      const scope = project ? `in ${project}` : "outside any project";
      const note = `This is what the agent is served ${scope}. For all that you may read, with its history, add --personal.`;
      show(asAgent ? { ...report, note } : report);
    });
}
