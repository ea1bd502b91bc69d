import { accessSync, constants, existsSync, readdirSync, readFileSync, rmdirSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { realPath } from "../files/real-path";
import { writeAtomically } from "../files/write-atomically";
import { describeFailure, Failure } from "../terminal/failure";
import { type Backup, digestOf, readBackups, saveBackup } from "./backups";
import { currentLauncher } from "./launcher";
import { TOOLS, type ToolFile, type ToolName } from "./tools";

export interface FileChange {
  holds: string;
  path: string;
  action: "create" | "update" | "delete" | "keep";
  apply(): void;
}

/** What adding the tool's settings takes. It changes nothing, and throws if a file stands in the way. */
export function planAdding(tool: ToolName): FileChange[] {
  const backups = readBackups(tool);
  return TOOLS[tool].files(currentLauncher()).map((file) =>
    withText(file, (text) => {
      const { holds, path, setting } = file;
      const next = setting.add(text ?? "");
      const earlier = backups.find((backup) => backup.path === path);
      return changeOf(file, text, next, () => {
        const original = earlier ? restored(file, text, earlier) : text;
        const madeFolder = earlier?.madeFolder ?? !existsSync(dirname(path));
        saveBackup(tool, { holds, path, original, digest: digestOf(next), madeFolder });
        writeAtomically(path, next);
      });
    }),
  );
}

/** The reverse of `planAdding`. It also finds files that were connected under another config folder. */
export function planRemoving(tool: ToolName): FileChange[] {
  const backups = readBackups(tool);
  const files = TOOLS[tool].files(currentLauncher()).flatMap((file) => {
    const paths = backups.filter(({ holds }) => holds === file.holds).map(({ path }) => path);
    return [...new Set([file.path, ...paths])].map((path) => ({ ...file, path }));
  });
  // In reverse, so that the file for which a folder was made is the last to leave it.
  return files.reverse().map((file) =>
    withText(file, (text) => {
      const backup = backups.find(({ path }) => path === file.path);
      const next = restored(file, text, backup);
      return changeOf(file, text, next, () => {
        if (next !== null) return writeAtomically(file.path, next);
        rmSync(realPath(file.path));
        const folder = dirname(file.path);
        if (backup?.madeFolder && readdirSync(folder).length === 0) rmdirSync(folder);
      });
    }),
  );
}

/** The very bytes from before, unless somebody has changed the file since. */
function restored({ setting }: ToolFile, text: string | null, backup: Backup | undefined): string | null {
  if (text === null) return null;
  return backup?.digest === digestOf(text) ? backup.original : setting.remove(text, backup?.original ?? "");
}

function changeOf(
  { holds, path }: ToolFile,
  text: string | null,
  next: string | null,
  apply: () => void,
): FileChange {
  if (next === text) return { holds, path, action: "keep", apply: () => {} };
  checkWritable(realPath(path));
  return { holds, path, action: text === null ? "create" : next === null ? "delete" : "update", apply };
}

function checkWritable(path: string): void {
  if (!existsSync(path)) {
    checkWritable(dirname(path));
    return;
  }
  accessSync(path, constants.W_OK);
}

function withText({ path }: ToolFile, plan: (text: string | null) => FileChange): FileChange {
  try {
    // Bytes that are not UTF-8 would not survive being written back.
    const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
    return plan(existsSync(path) ? decoder.decode(readFileSync(path)) : null);
  } catch (error) {
    const cause = describeFailure(error).message.replace(/\.$/, "");
    throw new Failure(
      "failed",
      `Cannot edit ${path}: ${cause}. It was left untouched. Repair it, then try again.`,
    );
  }
}
