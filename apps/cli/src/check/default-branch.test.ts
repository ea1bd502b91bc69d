import { join } from "node:path";
import { expect, test } from "vitest";
import { git, scratchFolder } from "../project/testing";
import { whyNotDefault } from "./default-branch";
import { newStory, writeFiles } from "./testing";

const why = (root: string, env = {}, named?: string) =>
  whyNotDefault(root, git(root, "rev-parse", "HEAD"), named, env);

test("without a remote, it is main, the configured branch or the named one", () => {
  const { root, commit, git } = newStory();
  commit();
  expect(why(root)).toBeUndefined();
  git("branch", "--move", "trunk");
  expect(why(root)).toContain("--default-branch");
  expect(why(root, {}, "trunk")).toBeUndefined();
  git("config", "init.defaultBranch", "trunk");
  expect(why(root)).toBeUndefined();
  git("switch", "-c", "topic");
  expect(why(root)).toBe("topic is not the default branch, trunk");
});

test("in a clone, it is the remote's, unless the checkout is behind", () => {
  const origin = newStory();
  origin.commit();
  origin.git("switch", "-c", "develop");
  const root = origin.clone();
  expect(why(root)).toBeUndefined();
  origin.commit();
  git(root, "fetch");
  expect(why(root)).toBe("this checkout is behind origin/develop");
  git(root, "switch", "--detach");
  expect(why(root)).toBe("HEAD is not at the tip of develop");
  git(root, "switch", "--detach", "origin/develop");
  expect(why(root)).toBeUndefined();
  git(root, "switch", "main");
  expect(why(root)).toBe("main is not the default branch, develop");
});

test("in CI, the variables tell, and a pull request never counts", () => {
  const { root, commit, git } = newStory();
  const head = commit();
  git("switch", "--detach");
  git("branch", "--delete", "main");
  const folder = scratchFolder();
  writeFiles(folder, { "event.json": '{"repository": {"default_branch": "trunk"}}' });
  const github = {
    GITHUB_SHA: head,
    GITHUB_REF: "refs/heads/trunk",
    GITHUB_EVENT_PATH: join(folder, "event.json"),
  };
  const gitlab = { CI_COMMIT_SHA: head, CI_COMMIT_BRANCH: "trunk", CI_DEFAULT_BRANCH: "trunk" };

  expect([why(root, github), why(root, gitlab)]).toEqual([undefined, undefined]);
  expect(why(root, { ...gitlab, CI_COMMIT_BRANCH: "topic" })).toContain("topic is not");
  expect(why(root, { ...github, GITHUB_SHA: "f".repeat(40) }, "trunk")).toContain("not at the tip");
  expect(why(root, { ...github, GITHUB_EVENT_NAME: "pull_request_target" })).toContain("pull request");
  expect(why(root, { ...gitlab, CI_MERGE_REQUEST_IID: "7" }, "trunk")).toContain("pull request");
});
