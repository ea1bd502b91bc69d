import { type Command, Option } from "@commander-js/extra-typings";
import type { Show } from "../terminal/report";

export function addCheck(program: Command, show: Show): void {
  program
    .command("check")
    .description(
      "find memories whose files, symbols, scripts or dependencies have changed in this repository",
    )
    .option("--project <project>", "the project (default: this repository's)")
    .option("--default-branch <name>", "the branch that speaks for shared memory (default: the remote's)")
    .option("--dry-run", "report, and change nothing")
    .option("--strict", "exit with 1 when a memory is stale")
    .option("--quiet", "print only when a memory is stale")
    .addOption(new Option("--install-hook", "have git check after each commit and merge").conflicts("dryRun"))
    .addOption(new Option("--uninstall-hook", "stop that").conflicts(["installHook", "dryRun"]))
    .action(async (options) => show(await (await import("../check/run-check")).runCheck(options)));
}
