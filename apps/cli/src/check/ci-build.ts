import { readFileSync } from "node:fs";

export type Variables = Record<string, string | undefined>;

interface CiBuild {
  isPullRequest: boolean;
  branch?: string;
  defaultBranch?: string;
}

/** What GitHub Actions or GitLab CI says of this build. Nothing, outside them. */
export function ciBuild(head: string, env: Variables): CiBuild {
  const isPullRequest =
    /^(?:pull_request|merge_group)/.test(env.GITHUB_EVENT_NAME ?? "") ||
    /^refs\/pull\//.test(env.GITHUB_REF ?? "") ||
    Boolean(env.CI_MERGE_REQUEST_IID || env.CI_EXTERNAL_PULL_REQUEST_IID);
  // A job may have checked out something other than what started it.
  if ((env.GITHUB_SHA || env.CI_COMMIT_SHA || head) !== head) return { isPullRequest };
  return {
    isPullRequest,
    branch: /^refs\/heads\/(.+)/.exec(env.GITHUB_REF ?? "")?.[1] ?? (env.CI_COMMIT_BRANCH || undefined),
    defaultBranch: env.CI_DEFAULT_BRANCH || defaultBranchIn(env.GITHUB_EVENT_PATH),
  };
}

function defaultBranchIn(eventFile: string | undefined): string | undefined {
  try {
    const name: unknown = eventFile && JSON.parse(readFileSync(eventFile, "utf8")).repository.default_branch;
    return typeof name === "string" && name ? name : undefined;
  } catch {
    return undefined;
  }
}
