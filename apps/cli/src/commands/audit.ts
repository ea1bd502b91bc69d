import type { Command } from "@commander-js/extra-typings";
import type { Show } from "../terminal/report";

export function addAudit(program: Command, show: Show): void {
  program
    .command("audit")
    .description("find what is stale in CLAUDE.md, AGENTS.md, Cursor rules, skills and the stored memory")
    .argument("[folder]", "it need not be a git repository", ".")
    .option("--offline", "read the files alone")
    .option("--patch", "print only the patch that adds repeated feedback to the rules")
    .option("--strict", "exit 1 on any error or warning, for CI")
    .action(async (folder, options, command) => {
      const [{ audit }, { reportOf }] = await Promise.all([
        import("../audit/audit"),
        import("../audit/report"),
      ]);
      const result = await audit(folder, options);
      const report = reportOf(result, options);
      if (!options.patch) return show(report);

      const { patch } = result;
      // Past `show`, which would drop the carriage returns that a patch to a Windows file needs.
      if (!("json" in command.optsWithGlobals())) process.stdout.write(patch);
      const note = [report.note, !patch && "There is nothing to patch."].filter(Boolean).join("\n");
      show({ ...report, json: { patch }, lines: [], note });
    });
}
