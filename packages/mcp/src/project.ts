/** `https://host/path`, `user@host:path`, `host.tld:path` or `host.tld/path`. */
const REMOTE = /^(?:[a-z][\w+]*:\/\/[^/]|[^/@]+@[^/:]+:|[\w-]+(?:\.[\w-]+)+[:/])/i;

/** Longer text is no remote, and could keep the patterns busy. */
const MAX_REMOTE_LENGTH = 2_000;

/** Hosts that serve ssh under another name than https. */
const SSH_HOSTS = /^(?:ssh|altssh|www)\.(?=(?:github\.com|gitlab\.com|bitbucket\.org)\/)/;

/** The project that a setting names: a git remote in its normal form, and any other name as it is. */
export function projectNamed(setting: string | undefined): string | undefined {
  const name = setting?.trim();
  if (!name) return undefined;
  return name.length <= MAX_REMOTE_LENGTH && REMOTE.test(name) ? normaliseRemote(name) : name;
}

/** `host/path`: the same for a repository's ssh and https URLs, and free of credentials. */
export function normaliseRemote(url: string): string {
  const address = url.includes("://")
    ? url.replace(/^.*?:\/\/(?:.*@(?=[^/@]+\/))?([^/]+?)(?::\d*)?\//, "$1/").replace(/[?#].*/, "")
    : url.replace(/^(?:[^/]*@)?([^:]+):/, "$1/");
  return address
    .toLowerCase()
    .replace(/\/+/g, "/")
    .replace(/\/?(?:\.git)?\/?$/, "")
    .replace(SSH_HOSTS, "")
    .replace(/^ssh\.(dev\.azure\.com)\/v3\/(.+)\/([^/]+)$/, "$1/$2/_git/$3");
}
