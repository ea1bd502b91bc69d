import { git } from "../../project/git";

export interface Version {
  path: string;
  blob: string;
}

/** What one commit did to one file. An added file has no `before`, and a deleted one no `after`. */
export interface Change {
  commit: string;
  before?: Version;
  after?: Version;
}

/** Spelled out, so that nobody's git settings alter the output. */
const RAW_LOG = [
  "log",
  "--date-order",
  "--format=%H",
  "--raw",
  "--root",
  "--no-abbrev",
  "--no-relative",
  "-z",
];

/** Newest first. */
export function changesBetween(root: string, base: string | undefined, head: string): Change[] {
  return parse(git(root, [...RAW_LOG, "--find-renames", "-l5000", base ? `${base}..${head}` : head, "--"]));
}

/** Newest first, through all of history. */
export function changesMatching(root: string, head: string, pathspecs: string[]): Change[] {
  const options = ["--no-renames", "--full-history", head, "--", ...pathspecs];
  return parse(git(root, ["--no-literal-pathspecs", ...RAW_LOG, ...options]));
}

function parse(log: string): Change[] {
  const changes: Change[] = [];
  const fields = log.split("\0").values();
  let commit = "";
  for (const field of fields) {
    const [, , oldBlob = "", newBlob = "", status] = field.trim().split(" ");
    if (!status) {
      commit = field.trim();
      continue;
    }
    const from: string = fields.next().value ?? "";
    const to: string = status.startsWith("R") ? (fields.next().value ?? "") : from;
    changes.push({
      commit,
      before: status === "A" ? undefined : { path: from, blob: oldBlob },
      after: status === "D" ? undefined : { path: to, blob: newBlob },
    });
  }
  return changes;
}
