import { readConfig } from "../config/read-config";
import { updateConfig } from "../config/update-config";
import { describeFailure } from "../terminal/failure";
import type { Report } from "../terminal/report";
import { dropBackups } from "./backups";
import { planRemoving } from "./file-changes";
import { retireKey, revocableId } from "./retire-key";
import { TOOLS, type ToolName } from "./tools";

export async function disconnectTool(
  tool: ToolName,
  { dryRun = false }: { dryRun?: boolean },
): Promise<Report> {
  const { title } = TOOLS[tool];
  const { keys } = readConfig();
  const [saved, id] = [keys[tool], revocableId(keys, tool)];
  const files = planRemoving(tool).filter(({ action }) => action !== "keep");

  const json = { tool, dryRun, key: id ? "revoke" : saved ? "forget" : null, files };
  const steps = [
    ...files.map(({ action, path, holds }) => `  ${action.padEnd(8)}${path} (${holds})`),
    saved && (id ? "  revoke  its key" : "  forget  its key, which stays valid since others may hold it"),
  ];
  if (!saved && files.length === 0) return { json, lines: [`${title} is not connected.`] };
  if (dryRun) return { json, lines: [`Disconnecting ${title} would:`, ...steps, "Nothing was changed."] };

  for (const change of files) change.apply();
  dropBackups(tool);
  try {
    if (saved && id) await retireKey(saved, id);
  } catch (error) {
    const { exitCode, ...failure } = describeFailure(error);
    const note = `${title}'s settings are removed, but its key is still valid. ${failure.message} Then run this again.`;
    return { json: { ...json, key: "keep", ...failure }, lines: [], note, exitCode };
  }
  await updateConfig(({ keys: { [tool]: _, ...others }, repositories }) => ({
    keys: others,
    // A later `connect` should not quietly start recording in repositories enabled long ago.
    repositories: Object.keys(others).length > 0 ? repositories : [],
  }));
  return { json, lines: [`Disconnected ${title}:`, ...steps] };
}
