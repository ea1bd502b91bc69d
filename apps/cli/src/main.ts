import { Command } from "@commander-js/extra-typings";

export async function main(args: string[]): Promise<void> {
  const program = new Command("memwarden");
  program
    .command("mcp")
    .option("--tool <tool>")
    .action(async (options) => (await import("./commands/mcp")).runMcp(options));
  await program.parseAsync(args, { from: "user" });
}
