import { Command, CommanderError } from "@commander-js/extra-typings";
import { version } from "../../../package.json";
import { addAudit } from "./commands/audit";
import { addBackup } from "./commands/backup";
import { addBrief } from "./commands/brief";
import { addCheck } from "./commands/check";
import { addConnect } from "./commands/connect";
import { addDocs } from "./commands/docs";
import { addDoctor } from "./commands/doctor";
import { addDream } from "./commands/dream";
import { addErase } from "./commands/erase";
import { addExport } from "./commands/export";
import { addFolders } from "./commands/folders";
import { addImport } from "./commands/import";
import { addLogin } from "./commands/login";
import { addPermanent } from "./commands/permanent";
import { addRecall } from "./commands/recall";
import { addRemember } from "./commands/remember";
import { addResetPassword } from "./commands/reset-password";
import { addReview } from "./commands/review";
import { addRotateSecret } from "./commands/rotate-secret";
import { addServe } from "./commands/serve";
import { addSkills } from "./commands/skills";
import { addStatus } from "./commands/status";
import { addSwitches } from "./commands/switches";
import { addVerify } from "./commands/verify";
import { describeFailure, EXIT, EXIT_CODES_HELP } from "./terminal/failure";
import { print, type Show } from "./terminal/report";

export async function main(args: string[]): Promise<void> {
  const program = new Command("memwarden")
    .description("Memory for a team's AI agents.")
    .version(version)
    .option("--json", "print the result, or the error, as JSON")
    .configureHelp({ showGlobalOptions: true })
    .showHelpAfterError("Add --help for usage.")
    .addHelpText("after", EXIT_CODES_HELP)
    .exitOverride();
  const show: Show = (report) => print(report, program.opts().json ?? false);

  const commands = [
    addServe,
    addLogin,
    addConnect,
    addStatus,
    addDoctor,
    addVerify,
    addRemember,
    addRecall,
    addBrief,
    addDocs,
    addSkills,
    addImport,
    addExport,
    addPermanent,
    addFolders,
    addReview,
    addCheck,
    addAudit,
    addDream,
    addErase,
    addSwitches,
    addBackup,
    addResetPassword,
    addRotateSecret,
  ];
  for (const add of commands) add(program, show);
  program
    .command("mcp")
    .description("serve MCP on stdin and stdout; a connected tool runs this")
    .option("--tool <tool>", "use this connected tool's key")
    .action(async (options) => (await import("./commands/mcp")).runMcp(options));
  // Only for the help: the bin runs a hook without loading any of this.
  program
    .command("hook")
    .description("handle a tool's event, as JSON on stdin; a connected tool runs this")
    .option("--tool <tool>", "use this connected tool's key");

  try {
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) {
      const { exitCode, ...json } = describeFailure(error);
      show({ json, lines: [], note: json.message, exitCode });
    } else if (error.exitCode !== 0) {
      // Commander has already explained it on stderr.
      show({ json: { code: "BAD_INPUT", message: error.message }, lines: [], exitCode: EXIT.usage });
    }
  }
}
