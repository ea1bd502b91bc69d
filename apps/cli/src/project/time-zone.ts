import { readlinkSync } from "node:fs";

/** This machine's IANA time zone. Undefined when `TZ` holds something that is no zone's name. */
export function timeZone(): string | undefined {
  const name: string | undefined = linkedZone() ?? Intl.DateTimeFormat().resolvedOptions().timeZone;
  // `TZ=GMT+8` resolves to "GMT+08:00", for which the server would refuse the whole request.
  return name === "Etc/Unknown" || name?.includes(":") ? undefined : name;
}

/** Starting `Intl` takes tens of milliseconds, which a hook would pay on every prompt. */
function linkedZone(): string | undefined {
  if (process.env.TZ !== undefined) return undefined;
  try {
    return /\/zoneinfo\/([A-Z]\w+\/[\w/+-]+|UTC)$/.exec(readlinkSync("/etc/localtime"))?.[1];
  } catch {
    return undefined;
  }
}
