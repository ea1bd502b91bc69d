import { existsSync } from "node:fs";
import type { Place } from "@memwarden/db";
import { placeOf, type Settings } from "./settings";

/** For a command that changes the server's database, and must not make a new one in the wrong home. */
export function existingPlaceOf(settings: Settings): Place {
  const place = placeOf(settings);
  if ("dataDir" in place && !existsSync(place.dataDir))
    throw new Error(
      `There is no database in ${settings.MEMWARDEN_HOME}. Run this with the server's MEMWARDEN_HOME or DATABASE_URL.`,
    );
  return place;
}
