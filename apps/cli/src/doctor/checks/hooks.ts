import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { DoctorCheck } from "@memwarden/client";
import { homeFolder } from "../../config/home-folder";
import type { Config } from "../../config/read-config";
import { namesIn } from "../../hook/own-files";
import { spoolPath } from "../../hook/spool/spool";
import { count } from "../../terminal/report";

const RECENT_MS = 86_400_000;

/** A hook never tells its user that it failed, so this reads what it left behind. */
export function checkHooks({ keys, paused }: Config): DoctorCheck[] {
  const warned = (message: string, fix: string): DoctorCheck => ({
    name: "hooks",
    status: "warn",
    message,
    fix,
  });
  const [log, refused] = [join(homeFolder(), "hook.log"), spoolPath("refused")];
  const failedAt = statSync(log, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const uploads = namesIn(refused).length;
  const warnings = [
    paused && warned("They are paused.", "Run `memwarden resume`."),
    Date.now() - failedAt < RECENT_MS &&
      warned(
        `One failed lately: ${readFileSync(log, "utf8").split("\n")[0]}`,
        `See to that, then delete ${log}.`,
      ),
    uploads > 0 &&
      warned(`The server refused ${count(uploads, "upload")}.`, `Look at ${refused}, then empty it.`),
  ].filter((warning) => warning !== false);
  if (warnings.length > 0 || Object.keys(keys).length === 0) return warnings;
  return [{ name: "hooks", status: "ok", message: "None has failed in the last day." }];
}
