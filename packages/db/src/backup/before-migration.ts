import { log, OperatorError } from "@memwarden/log";
import type pg from "pg";
import type { Migration } from "../migrations/read-migrations";
import { holdsData } from "./catalogue";
import { backupPath, pruneBackups } from "./folder";
import { writeBackup } from "./write-backup";

/** A migration that fails at every start must not fill the disk. */
const KEPT_FOR_EACH = 3;

export async function backUpBeforeMigration(
  connection: pg.ClientBase,
  { name }: Migration,
  folder: string,
): Promise<void> {
  if (!(await holdsData(connection))) return;
  const occasion = `before-${name}`;
  const { file } = await writeBackup(connection, backupPath(folder, occasion)).catch((cause: Error) => {
    throw new OperatorError(
      `Migration ${name} needs a backup first, so it did not run and nothing was changed. ${cause.message} ` +
        "MEMWARDEN_HOME sets where backups go.",
      { cause },
    );
  });
  log.info({ file, migration: name }, "backed up before migrating");
  await pruneBackups(folder, occasion, KEPT_FOR_EACH);
}
