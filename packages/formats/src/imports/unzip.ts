import { type UnzipFileInfo, unzipSync } from "fflate";
import { decodeText } from "../instructions/decode";
import { LIMITS } from "../limits";
import { ImportError } from "./import-error";
import type { InputFile } from "./records";
import { mayReach } from "./walk";

export const MAX_UNPACKED_MB: number = LIMITS.importOpenedMb;

/** The files in a zip that may be memory, with the paths that they would have if it were unpacked in place. */
export function unzip({ path, bytes }: InputFile): InputFile[] {
  const listed: UnzipFileInfo[] = [];
  extract(path, bytes, (entry) => void listed.push(entry));
  const entries = listed.filter(({ name }) => !/(?:[\\/]$|^__MACOSX\/)/.test(name));
  const tops = new Set(entries.map(({ name }) => /^[^/]*\//.exec(tidyName(name))?.[0]));
  const hasOwnFolder = tops.size === 1 && !tops.has(undefined);
  const start = path.lastIndexOf("/") + 1;
  const folder = hasOwnFolder ? "" : `${path.slice(start, -".zip".length) || "zip"}/`;

  const wanted = entries.filter(({ name }) => mayReach(folder + tidyName(name)));
  // An entry never unpacks to more than the size that it declares.
  const size = wanted.reduce((sum, entry) => sum + Math.max(entry.originalSize, entry.size), 0);
  if (size > MAX_UNPACKED_MB * 2 ** 20 || wanted.length > LIMITS.importFiles) {
    const limits = `${MAX_UNPACKED_MB} MB or ${LIMITS.importFiles} files`;
    throw new ImportError(path, `It unpacks to more than ${limits}. Unpack it, and import a part at a time.`);
  }
  const names = new Set(wanted.map(({ name }) => name));
  return Object.entries(extract(path, bytes, ({ name }) => names.has(name))).map(([name, bytes]) => ({
    path: path.slice(0, start) + folder + tidyName(name),
    bytes,
  }));
}

function extract(
  path: string,
  bytes: Uint8Array,
  isWanted: (entry: UnzipFileInfo) => boolean | undefined,
): Record<string, Uint8Array> {
  try {
    return unzipSync(bytes, { filter: (entry) => isWanted(entry) === true });
  } catch {
    throw new ImportError(path, "This zip is damaged or has a password. Unpack it, and import the folder.");
  }
}

/** A name that is not marked as UTF-8 comes byte by byte. Windows in China writes it in GBK. */
function tidyName(name: string): string {
  const isBytes = /^[ -\u00ff]*$/.test(name);
  const decoded = isBytes ? decodeText(Uint8Array.from(name, (byte) => byte.charCodeAt(0))) : name;
  return tidyPath(decoded ?? name);
}

export function tidyPath(path: string): string {
  return path
    .split(/[\\/]/)
    .filter((part) => !["", ".", ".."].includes(part))
    .join("/");
}
