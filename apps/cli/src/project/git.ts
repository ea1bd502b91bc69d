import { type SpawnSyncReturns, spawnSync } from "node:child_process";

/** Git sets these for its hooks, and they would point a call at another repository than `root`. */
const LOCATIONS = ["GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_PREFIX", "GIT_COMMON_DIR"];

/** Runs git with no shell. Paths are taken literally, so `*` or `:` in a name is data. Throws if git fails. */
export function git(root: string, args: string[], input?: string): string {
  return gitBytes(root, args, input).toString();
}

/** For a question that git answers by failing. The answer is trimmed. */
export function tryGit(root: string, args: string[], input?: string): string | undefined {
  const { status, stdout } = run(root, args, input);
  return status === 0 ? stdout.toString().trim() : undefined;
}

/** Undefined outside a repository, before the first commit, and without git. */
export function headCommit(folder: string): string | undefined {
  return tryGit(folder, ["rev-parse", "--verify", "--quiet", "HEAD^{commit}"]);
}

/** The entries of output that was asked for with `-z`. */
export function entriesOf(output: string): string[] {
  return output.split("\0").filter(Boolean);
}

/** The texts of blobs, each named by its id or as `commit:path`, in one call. What is missing is left out. */
export function readBlobs(root: string, names: Iterable<string>): Map<string, string> {
  const wanted = [...new Set(names)].filter((name) => !name.includes("\n"));
  const texts = new Map<string, string>();
  if (wanted.length === 0) return texts;
  const output = gitBytes(root, ["cat-file", "--batch"], `${wanted.join("\n")}\n`);
  let offset = 0;
  for (const name of wanted) {
    const start = output.indexOf("\n", offset) + 1;
    const [, type, size] = /^[\da-f]+ (\w+) (\d+)\n$/.exec(output.toString("utf8", offset, start)) ?? [];
    if (type === "blob") texts.set(name, output.toString("utf8", start, start + Number(size)));
    offset = type ? start + Number(size) + 1 : start;
  }
  return texts;
}

export interface GitObject {
  id: string;
  size: number;
}

/** Looks up many names, such as `commit:path`, in one call. What is missing is left out. */
export function findObjects(root: string, names: Iterable<string>): Map<string, GitObject> {
  const wanted = [...new Set(names)].filter((name) => !name.includes("\n"));
  const input = wanted.map((name) => `${name}\n`).join("");
  const lines = git(root, ["cat-file", "--batch-check", "--buffer"], input).split("\n");
  return new Map(
    wanted.flatMap((name, index) => {
      const [, id, size] = /^([\da-f]+) \w+ (\d+)$/.exec(lines[index] ?? "") ?? [];
      return id ? [[name, { id, size: Number(size) }]] : [];
    }),
  );
}

function gitBytes(root: string, args: string[], input?: string): Buffer {
  const { status, stdout, stderr, error } = run(root, args, input);
  if (status === 0) return stdout;
  throw new Error(`git failed: ${stderr?.toString().trim() || error?.message}`);
}

function run(root: string, args: string[], input?: string): SpawnSyncReturns<Buffer> {
  const env: NodeJS.ProcessEnv = { ...process.env, GIT_LITERAL_PATHSPECS: "1", GIT_OPTIONAL_LOCKS: "0" };
  for (const name of LOCATIONS) delete env[name];
  const settings = ["-c", "core.quotePath=false", "-c", "log.showSignature=false", "-c", "color.ui=never"];
  return spawnSync("git", [...settings, ...args], { cwd: root, env, input, maxBuffer: 2 ** 30 });
}
