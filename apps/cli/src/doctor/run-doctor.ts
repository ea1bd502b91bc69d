import type { DoctorCheck } from "@memwarden/client";
import { serverUrl } from "../config/agent-connection";
import { type Config, readConfig } from "../config/read-config";
import { describeFailure } from "../terminal/failure";
import type { Report } from "../terminal/report";
import { checkHooks } from "./checks/hooks";
import { checkKey } from "./checks/key";
import { checkServer } from "./checks/server";
import { checkTools } from "./checks/tools";
import { describeChecks } from "./describe-checks";

export async function runDoctor(repairs = false): Promise<Report> {
  let config: Config;
  try {
    config = readConfig();
  } catch (error) {
    const { message } = describeFailure(error);
    return describeChecks({
      checks: [{ name: "config", status: "fail", message, fix: "Then check again." }],
    });
  }
  const url = addressOf(config);
  const { isUp, checks: serverSide, reindexed } = await checkServer(url, repairs);
  const laptop: DoctorCheck[] = [
    await checkKey(url, isUp),
    ...(await checkTools(config)),
    ...checkHooks(config),
  ];
  return describeChecks({ url, reindexed, checks: [...serverSide, ...laptop] });
}

/** On the server's machine, its own PORT says where it is. */
function addressOf(config: Config): string {
  const { MEMWARDEN_URL, PORT = "" } = process.env;
  return MEMWARDEN_URL || config.url || !/^\d+$/.test(PORT) ? serverUrl(config) : `http://127.0.0.1:${PORT}`;
}
