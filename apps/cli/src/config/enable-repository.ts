import type { Repository } from "../project/repository";
import { isSameRepository } from "./hooks-are-on";
import { updateConfig } from "./update-config";

export function enableRepository(repository: Repository): Promise<void> {
  // A repository that has gained a remote since is brought up to date.
  return updateConfig(({ repositories }) => ({
    repositories: repositories.some(({ root }) => root === repository.root)
      ? repositories.map((one) => (one.root === repository.root ? repository : one))
      : [...repositories, repository],
  }));
}

export function disableRepository(repository: Repository): Promise<void> {
  return updateConfig(({ repositories }) => ({
    repositories: repositories.filter((one) => !isSameRepository(one, repository)),
  }));
}
