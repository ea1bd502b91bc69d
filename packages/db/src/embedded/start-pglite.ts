import { closeSync, fsyncSync } from "node:fs";
import { type Extension, PGlite, type PGliteOptions } from "@electric-sql/pglite";
import { vector } from "@electric-sql/pglite-pgvector";

type FileStream = { nfd: number; node: { mode: number } };
type Runtime = {
  FS: { isDir(mode: number): boolean; streams: (Partial<FileStream> | null)[] };
  NODEFS: { stream_ops: { fsync?(stream: FileStream): number } };
};

const WASI_EIO = 29;

/**
 * PGlite's file system ignores fsync. This adds it before PostgreSQL starts, so crash recovery has it too.
 * It leans on Emscripten's internals; durability.test.ts notices when they move.
 */
const realFsync: Extension = {
  name: "real-fsync",
  setup: async (_pglite, options) => ({
    emscriptenOpts: { ...options, preRun: [...options.preRun, addFsync] },
  }),
};

function addFsync({ FS, NODEFS }: Runtime): void {
  NODEFS.stream_ops.fsync = ({ nfd, node }) => {
    // Windows cannot flush a folder.
    if (process.platform === "win32" && FS.isDir(node.mode)) return 0;
    try {
      fsyncSync(nfd);
      return 0;
    } catch {
      return WASI_EIO;
    }
  };
}

const SETTINGS = [
  // The default method, fdatasync, does nothing in this build.
  "fsync=on",
  "wal_sync_method=fsync",
  "TimeZone=UTC",
  // The default suits spinning disks, and makes the planner scan tables that it should probe.
  "random_page_cost=1.1",
  // ANALYZE reads 300 rows for each, and every request waits meanwhile.
  "default_statistics_target=10",
];

// -F turns fsync off.
const startParams = [
  ...PGlite.defaultStartParams.filter((param) => param !== "-F"),
  ...SETTINGS.flatMap((setting) => ["-c", setting]),
];

/** Starts PostgreSQL in this process: on `dataDir`, or in memory without one. */
export async function startPglite(
  options: Pick<PGliteOptions, "dataDir" | "loadDataDir"> = {},
): Promise<PGlite> {
  const pglite = new PGlite({ ...options, startParams, extensions: { vector, realFsync } });
  try {
    await pglite.waitReady;
    return pglite;
  } catch (error) {
    releaseFiles(pglite);
    throw error;
  }
}

/** For one that has failed. Closing it properly would write a checkpoint of a state that cannot be trusted. */
export function releaseFiles(pglite: PGlite): void {
  const streams = (pglite.Module as unknown as Runtime | undefined)?.FS.streams.splice(0) ?? [];
  for (const descriptor of new Set(streams.flatMap((stream) => stream?.nfd ?? []))) closeSync(descriptor);
}
