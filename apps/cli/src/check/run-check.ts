import { Memwarden } from "@memwarden/client";
import { projectNamed } from "@memwarden/mcp/project";
import { notLoggedIn, widestConnection } from "../account/clients";
import { headCommit } from "../project/git";
import { findRepository } from "../project/repository";
import { EXIT, Failure } from "../terminal/failure";
import type { Report } from "../terminal/report";
import { whyNotDefault } from "./default-branch";
import { describeCheck, isOpen, shallowNote } from "./describe-check";
import { installHooks, uninstallHooks } from "./git-hooks";
import { judgeAnchors } from "./judge-anchors";

export interface CheckOptions {
  project?: string;
  defaultBranch?: string;
  dryRun?: boolean;
  strict?: boolean;
  quiet?: boolean;
  installHook?: boolean;
  uninstallHook?: boolean;
}

export async function runCheck(options: CheckOptions): Promise<Report> {
  const repository = findRepository(process.cwd());
  if (!repository)
    throw new Failure("usage", "This folder is not in a git repository. Run `memwarden check` inside one.");
  const { root } = repository;
  if (options.installHook) return install(root, options);
  if (options.uninstallHook) {
    const files = uninstallHooks(root);
    return { json: { files }, lines: ["Git no longer runs the check in this repository."] };
  }

  const commit = headCommit(root);
  const project = projectNamed(options.project) ?? repository.project;
  if (!commit || !project)
    throw new Failure("usage", "This repository has no commit yet, so there is nothing to check against.");
  const notDefault = whyNotDefault(root, commit, options.defaultBranch);
  const { dryRun = false, strict, quiet } = options;

  const client = checker();
  const { items: anchors } = await client.listAnchors({ project });
  const { cutOff, isShallow, ...found } = judgeAnchors(root, commit, anchors);
  const checked = { project, commit, defaultBranch: !notDefault, dryRun };
  const result = await client.reportCheck({ ...checked, ...found });

  const counts = { anchors: anchors.length, unjudged: anchors.length - found.verdicts.length, cutOff };
  const summary = { ...checked, ...counts, ...result };
  const isStale = result.items.some(isOpen);
  return {
    json: summary,
    lines: quiet && !isStale ? [] : describeCheck(summary, notDefault),
    note: isShallow ? shallowNote(cutOff) : undefined,
    exitCode: strict && isStale ? EXIT.failed : 0,
  };
}

function checker(): Memwarden {
  const connection = widestConnection();
  if (!connection) throw notLoggedIn();
  return new Memwarden({ ...connection, trigger: "cli", timeoutMs: 60_000, retries: 1 });
}

function install(root: string, { project, defaultBranch }: CheckOptions): Report {
  const passedOn = Object.entries({ project, "default-branch": defaultBranch });
  const files = installHooks(
    root,
    passedOn.flatMap(([name, value]) => (value ? `--${name}=${value}` : [])),
  );
  return {
    json: { files },
    lines: [
      "Git now runs the check in the background, after each commit and merge:",
      ...files.map((file) => `  ${file}`),
    ],
  };
}
