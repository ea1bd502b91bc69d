import type { DoctorCheck } from "@memwarden/client";
import { anyConnection, clientFor, personConnection } from "../../account/clients";
import { describeHolder } from "../../account/describe-holder";
import { describeFailure, EXIT } from "../../terminal/failure";

const name = "key";

/** The caller's own: MEMWARDEN_KEY, or else the login. */
export async function checkKey(url: string, isUp: boolean): Promise<DoctorCheck> {
  const isGiven = Boolean(process.env.MEMWARDEN_KEY);
  const own = isGiven ? anyConnection() : personConnection();
  const source = isGiven ? "MEMWARDEN_KEY" : "Your login";
  if (!own)
    return { name, status: "skipped", message: "You are not logged in, and MEMWARDEN_KEY is not set." };
  if (!isUp) return { name, status: "skipped", message: `${source} cannot be tried without the server.` };
  try {
    const holder = await clientFor({ url, key: own.key }).me();
    return { name, status: "ok", message: `${source} is that of ${describeHolder(holder)}.` };
  } catch (error) {
    const { message, exitCode } = describeFailure(error);
    if (exitCode === EXIT.unavailable) {
      const fix = "Check again once the server answers.";
      return { name, status: "warn", message: `${source} could not be tried. ${message}`, fix };
    }
    return {
      name,
      status: "fail",
      message: `${source} was refused. ${message}`,
      fix: isGiven
        ? "Make a new key in the dashboard, and put it in MEMWARDEN_KEY."
        : "Run `memwarden login`.",
    };
  }
}
