import type { Command } from "@commander-js/extra-typings";
import type { Scope } from "@memwarden/client";
import { projectFor } from "../project/repository";

type ScopeOptions = {
  project?: string | false;
  subject?: string;
  session?: string;
  tool?: string;
};

/** The options that `remember`, `recall` and `brief` share. */
export function withScopeOptions(command: Command): Command<[], ScopeOptions> {
  return command
    .option("--project <project>", "the project (default: this repository's)")
    .option("--no-project", "leave the project out")
    .option("--subject <subject>", "the end user or customer that it is about")
    .option("--session <id>", "the session that it belongs to")
    .option("--tool <tool>", "use this connected tool's key (default: the first one's)");
}

export function scopeOf({ project, subject, session }: ScopeOptions): Scope & { sessionId?: string } {
  return { project: projectFor(process.cwd(), project), subject, sessionId: session };
}
