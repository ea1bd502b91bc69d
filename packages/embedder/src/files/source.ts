import { existsSync } from "node:fs";
import { basename, resolve } from "node:path";
import { fingerprintOf } from "./model-files";

export interface Source {
  /** What its vectors are recorded under. */
  id: string;
  /** Where its files are, or will be. */
  folder: string;
  hub?: { repository: string; revision: string };
}

const HUB_NAME = /^(?<repository>\w[\w.-]*\/\w[\w.-]*)(?:@(?<revision>\w[\w.-]*))?$/;

/** `owner/name` and `owner/name@revision` are on the hub, unless a folder has that name. */
export function sourceOf(model: string, cacheFolder: string): Source {
  const { repository, revision = "main" } = HUB_NAME.exec(model)?.groups ?? {};
  if (repository && !existsSync(model))
    return { id: model, folder: resolve(cacheFolder, model), hub: { repository, revision } };
  const folder = resolve(model);
  try {
    return { id: `${basename(folder)}#${fingerprintOf(folder)}`, folder };
  } catch {
    // Opening the model meets the same fault, and reports it.
    return { id: basename(folder), folder };
  }
}

export function needsFetching(model: string, cacheFolder: string): boolean {
  const { hub, folder } = sourceOf(model, cacheFolder);
  return hub !== undefined && !existsSync(folder);
}
