import type { Command } from "@commander-js/extra-typings";
import type { Show } from "../terminal/report";

const HELP = `
With the server running, a lead's token gets every check. With it stopped, run this on its machine, with
its settings. It exits 1 if a check fails, and 0 if there are only warnings.`;

export function addDoctor(program: Command, show: Show): void {
  program
    .command("doctor")
    .description("check the database, keys, models, indexes and connected tools, and say how to fix each")
    .option("--repair", "first make the indexes agree with the memories")
    .addHelpText("after", HELP)
    .action(async ({ repair }) => show(await (await import("../doctor/run-doctor")).runDoctor(repair)));
}
