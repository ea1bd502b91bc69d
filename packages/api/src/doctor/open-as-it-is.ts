import { existsSync } from "node:fs";
import { join } from "node:path";
import { countMigrations, type Database, DatabaseInUseError, openDatabase } from "@memwarden/db";
import { placeOf, type Settings } from "../services/settings";
import { fail, messageOf, type Verdict, warn } from "./check";

const SAME_SETTINGS = "Check that MEMWARDEN_HOME and DATABASE_URL are as the server has them.";

/** The database, if opening it would change nothing, or else why not. A laptop's DATABASE_URL may be another program's. */
export async function openAsItIs(settings: Settings): Promise<Database | Verdict> {
  const place = placeOf(settings);
  const dataDir = "dataDir" in place && place.dataDir;
  if (dataDir && !existsSync(join(dataDir, "pgdata", "PG_VERSION")))
    return fail(`There is none in ${dataDir}.`, `${SAME_SETTINGS} If it is lost, see \`memwarden restore\`.`);
  try {
    const { applied, due } = await countMigrations(place);
    if (applied === 0) return fail("It holds nothing of Memwarden's.", SAME_SETTINGS);
    if (due > 0)
      return warn("It is from an older version.", "Start the server, which migrates it, and check again.");
    return await openDatabase(place);
  } catch (error) {
    const reason = messageOf(error) || Object(error).code;
    if (error instanceof DatabaseInUseError)
      return fail(
        "A process has it open, and does not answer there.",
        "Set MEMWARDEN_URL to that server's address.",
      );
    if (/from a newer version/.test(reason))
      return fail(
        "It is from a newer version.",
        "Upgrade Memwarden, or restore a backup made by this version.",
      );
    const fix = dataDir
      ? `Check that ${dataDir} is writable and its disk has room, or see \`memwarden restore\`.`
      : "Check that PostgreSQL runs, and that DATABASE_URL is right.";
    return fail(`It cannot be opened: ${reason}`, fix);
  }
}
