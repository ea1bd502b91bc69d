import { git } from "../../project/git";

export interface Commit {
  id: string;
  /** When it was committed, in whole seconds. */
  time: number;
  parents: Commit[];
  /** Its place in an order that puts every commit before its parents. */
  index: number;
}

/** The commits that lead to the one being checked. */
export class Graph {
  /** Newest first, by first parents: what the branch itself held over time. */
  readonly mainline: Commit[] = [];
  readonly isShallow: boolean;
  readonly #commits: Commit[];
  readonly #byId: Map<string, Commit>;

  constructor(root: string, head: string) {
    this.isShallow = git(root, ["rev-parse", "--is-shallow-repository"]).trim() === "true";
    const lines = git(root, ["rev-list", "--date-order", "--timestamp", "--parents", head, "--"]);
    const rows = lines
      .trim()
      .split("\n")
      .map((line) => line.split(" "));
    this.#commits = rows.map(([time, id = ""], index) => ({ id, time: Number(time), parents: [], index }));
    this.#byId = new Map(this.#commits.map((commit) => [commit.id, commit]));
    for (const commit of this.#commits)
      commit.parents = rows[commit.index]?.slice(2).flatMap((id) => this.find(id) ?? []) ?? [];
    for (let commit = this.#commits[0]; commit; commit = commit.parents[0]) this.mainline.push(commit);
  }

  find(id: string | undefined): Commit | undefined {
    return id === undefined ? undefined : this.#byId.get(id);
  }

  /** Git counts whole seconds. A commit of the same second counts as later, so that its changes are not missed. */
  at(time: Date): Commit | undefined {
    const second = Math.floor(time.getTime() / 1000);
    return this.mainline.find((commit) => commit.time < second);
  }

  /** Those of the events that `baseline` does not contain yet. With no baseline, all of them. */
  after<Event extends { commit: string }>(baseline: Commit | undefined, events: Event[]): Event[] {
    if (!baseline) return events;
    const indexOf = (event: Event): number => this.find(event.commit)?.index ?? 0;
    const last = events.reduce((oldest, event) => Math.max(oldest, indexOf(event)), baseline.index);
    const contained = new Uint8Array(last + 1);
    contained[baseline.index] = 1;
    for (let index = baseline.index; index < last; index++) {
      if (contained[index])
        for (const parent of this.#commits[index]?.parents ?? []) contained[parent.index] = 1;
    }
    return events.filter((event) => !contained[indexOf(event)]);
  }

  /** A commit that all the baselines contain, so that older history need not be read. */
  commonTo(baselines: (Commit | undefined)[]): Commit | undefined {
    const onMainline = new Set(this.mainline);
    let oldest = this.mainline[0];
    for (let commit of baselines) {
      while (commit && !onMainline.has(commit)) commit = commit.parents[0];
      if (!commit || !oldest) return undefined;
      if (commit.index > oldest.index) oldest = commit;
    }
    return oldest;
  }
}
