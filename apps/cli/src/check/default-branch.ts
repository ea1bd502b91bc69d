import { tryGit } from "../project/git";
import { ciBuild, type Variables } from "./ci-build";

/** Why this commit does not speak for the team's default branch. Undefined when it does. */
export function whyNotDefault(
  root: string,
  head: string,
  named: string | undefined,
  env: Variables = process.env,
): string | undefined {
  const ci = ciBuild(head, env);
  if (ci.isPullRequest) return "this is a pull request's build";

  const ask = (...args: string[]): string | undefined => tryGit(root, args) || undefined;
  const tipOf = (ref: string): string | undefined => ask("show-ref", "--verify", "--hash", ref);
  const remotes = ask("remote")?.split("\n") ?? [];
  const remote = remotes.includes("origin") ? "origin" : (remotes[0] ?? "origin");
  const [theirs, ours] = [`refs/remotes/${remote}/`, "refs/heads/"];
  const usual = [ask("config", "init.defaultBranch") ?? "main", "main", "master"];
  const name =
    named ??
    ci.defaultBranch ??
    ask("symbolic-ref", "--quiet", `${theirs}HEAD`)?.slice(theirs.length) ??
    usual.find((branch) => tipOf(theirs + branch)) ??
    usual.find((branch) => tipOf(ours + branch) || branch === ci.branch);
  if (!name) return "the default branch is unknown; name it with --default-branch";

  const published = tipOf(theirs + name);
  const branch = ask("symbolic-ref", "--quiet", "HEAD")?.slice(ours.length) ?? ci.branch;
  if (!branch)
    return head === (published ?? tipOf(ours + name)) ? undefined : `HEAD is not at the tip of ${name}`;
  if (branch !== name) return `${branch} is not the default branch, ${name}`;
  // An old checkout would clear what a newer one has found.
  const isBehind = published && tryGit(root, ["merge-base", "--is-ancestor", published, head]) === undefined;
  return isBehind ? `this checkout is behind ${remote}/${name}` : undefined;
}
