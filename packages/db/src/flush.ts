import { open } from "node:fs/promises";

/** Puts a file, or the names in a folder, on the disk. */
export async function flush(path: string): Promise<void> {
  // Windows flushes only what is open for writing, and never a folder.
  const windows = process.platform === "win32";
  const file = await open(/* turbopackIgnore: true */ path, windows ? "r+" : "r");
  try {
    if (!windows || (await file.stat()).isFile()) await file.sync();
  } finally {
    await file.close();
  }
}
