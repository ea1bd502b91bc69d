import { fileURLToPath } from "node:url";

/** The URL of `origin` in the text of a git config file, or else that of its first remote. */
export function remoteUrl(gitConfig: string): string | undefined {
  const urls = new Map<string, string>();
  let remote: string | undefined;
  for (const line of gitConfig.split(/\r?\n/)) {
    if (/^\s*\[/.test(line)) remote = /^\s*\[remote\s+"(.+)"\]/i.exec(line)?.[1];
    const setting = /^\s*url\s*=\s*(?:"(.+)"|([^#;]*[^#;\s]))/i.exec(line);
    const url = setting?.[1] ?? setting?.[2];
    if (remote && url && !urls.has(remote)) urls.set(remote, url.replace(/\\(.)/g, "$1"));
  }
  return urls.get("origin") ?? urls.values().next().value;
}

/** The folder that a remote names, when it is on this machine. */
export function localPath(url: string): string | undefined {
  if (url.startsWith("file:///")) return fileURLToPath(url);
  return /^[^/\\]{2,}:/.test(url) ? undefined : url;
}
