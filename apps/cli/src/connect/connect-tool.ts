import { clientFor } from "../account/clients";
import { enableRepository } from "../config/enable-repository";
import { refuseIfTracked } from "../config/keep-out-of-git";
import { configFile, readConfig, type SavedKey } from "../config/read-config";
import { updateConfig } from "../config/update-config";
import { findRepository } from "../project/repository";
import { describeFailure } from "../terminal/failure";
import { count, type Report } from "../terminal/report";
import { planAdding } from "./file-changes";
import { type KeyPlan, planKey } from "./plan-key";
import { retireKey, revocableId } from "./retire-key";
import { TOOLS, type ToolName } from "./tools";

const KEY_STEPS: Record<KeyPlan["action"], string> = {
  keep: "keep    the key of the agent",
  "use-given": "save    the key in MEMWARDEN_KEY, of the agent",
  "add-key": "add     a key to the agent",
  "create-agent": "create  a key and its agent",
};

export async function connectTool(
  tool: ToolName,
  options: { agent?: string; dryRun?: boolean },
): Promise<Report> {
  // Whatever can be refused is refused before a key is made.
  const files = planAdding(tool);
  refuseIfTracked(configFile());
  const plan = await planKey(tool, options.agent);
  const repository = findRepository(process.cwd());

  const json = {
    tool,
    dryRun: options.dryRun ?? false,
    agent: plan.agentName,
    key: plan.action,
    files,
    repository: repository ?? null,
  };
  const steps = [
    `  ${KEY_STEPS[plan.action]} "${plan.agentName}"`,
    ...files.map(({ action, path, holds }) => `  ${action.padEnd(8)}${path} (${holds})`),
    repository && `  enable  ${repository.root}${repository.project ? ` (${repository.project})` : ""}`,
  ];
  const { title, nextStep } = TOOLS[tool];
  if (options.dryRun)
    return { json, lines: [`Connecting ${title} would:`, ...steps, "Nothing was changed."] };

  // This write comes first, so that a home folder that cannot be written leaves no key behind.
  await (repository ? enableRepository(repository) : updateConfig(() => ({})));
  const key = await plan.obtain();
  const warning = await saveKey(tool, key);
  // Planned anew, since a running tool may have written its config meanwhile.
  for (const change of planAdding(tool)) change.apply();

  const project = repository?.project;
  const { traceId, items } = await clientFor(key).recall(
    { query: project ?? title, project },
    { trigger: "connect" },
  );
  return {
    json: { ...json, recall: { traceId, served: items.length } },
    lines: [
      `Connected ${title} to ${key.url}:`,
      ...steps,
      `A first recall worked, and served ${count(items.length, "memory", "memories")}. ${nextStep}`,
      !repository &&
        "This folder is not in a git repository. Run `memwarden enable` in each one where hooks should act.",
      readConfig().paused && "Hooks are paused. `memwarden resume` starts them again.",
    ],
    note: warning,
  };
}

/** Revokes the key that it replaces, and answers with a warning if that one stays valid. */
async function saveKey(tool: string, key: SavedKey): Promise<string | undefined> {
  const { keys } = readConfig();
  await updateConfig((config) => ({ url: config.url ?? key.url, keys: { ...config.keys, [tool]: key } }));
  const [old, id] = [keys[tool], revocableId(keys, tool)];
  if (!old || !id || old.key === key.key) return undefined;
  return retireKey(old, id).then(
    () => undefined,
    (error: unknown) =>
      `The old key was not revoked, so revoke it at ${old.url}/agents. ${describeFailure(error).message}`,
  );
}
