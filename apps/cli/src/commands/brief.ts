import type { Command } from "@commander-js/extra-typings";
import { agentClient } from "../account/clients";
import { timeZone } from "../project/time-zone";
import { repeated, wholeNumber } from "../terminal/parsers";
import type { Show } from "../terminal/report";
import { scopeOf, withScopeOptions } from "./scope-options";

export function addBrief(program: Command, show: Show): void {
  withScopeOptions(program.command("brief"))
    .description("print what your agent is told at the start of a session")
    .argument("[task...]", "what it is about to do")
    .option("--task <task>", "the same, as an option")
    .option("--max-tokens <tokens>", "the budget for the brief", wholeNumber)
    .option("--file <path>", "a file in play, for rules with globs; repeatable", repeated)
    .action(async (words, options) => {
      const result = await agentClient(options.tool).brief({
        ...scopeOf(options),
        task: options.task ?? (words.join(" ") || undefined),
        maxTokens: options.maxTokens,
        files: options.file,
        timeZone: timeZone(),
      });
      show({
        json: result,
        lines: [result.text || undefined],
        note: result.text ? undefined : "The brief is empty.",
      });
    });
}
