import { readFileSync } from "node:fs";
import type { DoctorCheck } from "@memwarden/client";
import { clientFor } from "../../account/clients";
import { savedConnection } from "../../config/agent-connection";
import type { Config, SavedKey } from "../../config/read-config";
import { planAdding } from "../../connect/file-changes";
import { currentLauncher } from "../../connect/launcher";
import { TOOL_NAMES, TOOLS, type ToolName } from "../../connect/tools";
import { describeFailure, EXIT } from "../../terminal/failure";

export async function checkTools({ keys }: Config): Promise<DoctorCheck[]> {
  const checks = await Promise.all(
    TOOL_NAMES.map((tool) => (keys[tool] ? checkConnected(tool, keys[tool]) : checkKeyless(tool))),
  );
  const found = checks.filter((check) => check !== undefined);
  const message = "None is connected on this machine. `memwarden connect <tool>` adds one.";
  return found.length > 0 ? found : [{ name: "tools", status: "ok", message }];
}

async function checkConnected(name: ToolName, saved: SavedKey): Promise<DoctorCheck> {
  const connect = `\`memwarden connect ${name}\``;
  const failed = (message: string, fix = `Run ${connect}.`): DoctorCheck => ({
    name,
    status: "fail",
    message,
    fix,
  });
  try {
    const stale = planAdding(name).filter(({ action }) => action !== "keep");
    const places = stale.map(({ holds, path }) => `${holds} in ${path}`);
    if (places.length > 0) return failed(`Missing or out of date: its ${places.join(", and its ")}.`);
  } catch (error) {
    return failed(describeFailure(error).message, `Repair that file, then run ${connect}.`);
  }
  try {
    const agent = await clientFor(savedConnection(saved)).me();
    return {
      name,
      status: "ok",
      message: `Its settings are in place, with a key of the agent "${agent.name}".`,
    };
  } catch (error) {
    const { message, exitCode } = describeFailure(error);
    if (exitCode === EXIT.denied) return failed(`Its key was refused. ${message}`);
    const fix = "Check again once that server answers.";
    return {
      name,
      status: "warn",
      message: `Its settings are in place, but its key was not tried. ${message}`,
      fix,
    };
  }
}

/** Settings with no saved key were written by hand, or have outlived their key. */
function checkKeyless(name: ToolName): DoctorCheck | undefined {
  for (const { path, setting } of TOOLS[name].files(currentLauncher())) {
    const text = textOf(path);
    if (!text.includes("memwarden")) continue;
    const connect = `\`memwarden connect ${name}\``;
    try {
      if (setting.remove(text, "") === text) continue;
    } catch {
      return {
        name,
        status: "fail",
        message: `${path} is not well-formed.`,
        fix: `Repair it, then run ${connect}.`,
      };
    }
    return {
      name,
      status: "warn",
      message: `${path} names Memwarden, but no key is saved for this tool.`,
      fix: `Run ${connect}, unless you gave it a key by hand.`,
    };
  }
}

function textOf(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return "";
  }
}
