import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { promisify } from "node:util";
import { Failure } from "../terminal/failure";

/** Each takes the call's arguments, then a callback for an error number and the answer. */
export type Operations = Record<string, (...args: never[]) => void>;

interface Fuse {
  mount(done: (error: Error | null) => void): void;
  _fuseOptions(): string;
}

type FuseClass = new (dir: string, operations: Operations, options: { timeout: false }) => Fuse;

export const FILE_SYSTEM = "memwarden";

const OPTIONS = [
  `fsname=${FILE_SYSTEM}`,
  // The kernel keeps nothing: each open is a traced read, and the server may reword what was written.
  "direct_io",
  "attr_timeout=0",
  "entry_timeout=0",
  // `>` then arrives as one open, and not as a truncation that would have to be saved by itself.
  "atomic_o_trunc",
  "big_writes",
];

/** Loaded by name at run time, so that the bundle neither holds nor needs it. */
export function loadBinding(): FuseClass {
  if (process.platform !== "linux") throw noFuse("mounting works only on Linux");
  if (!existsSync("/dev/fuse")) throw noFuse("there is no /dev/fuse");
  try {
    return createRequire(import.meta.url)("fuse-native");
  } catch (error) {
    const [cause] = (error as Error).message.split("\n");
    throw noFuse(`fuse-native did not load (${cause}). It needs x64, and the packages fuse3 and libfuse2`);
  }
}

export async function attach(Binding: FuseClass, dir: string, operations: Operations): Promise<void> {
  // The client bounds each call. The binding's own timeout would report a failure while a write went on.
  const fuse = new Binding(dir, operations, { timeout: false });
  // Its constructor can pass on only a few of libfuse's options.
  fuse._fuseOptions = () => `-o${OPTIONS.join(",")}`;
  await promisify(fuse.mount)
    .call(fuse)
    .catch(() => {
      throw noFuse(`the system refused to mount ${dir}. It needs fusermount, and the right to use /dev/fuse`);
    });
}

function noFuse(cause: string): Failure {
  return new Failure(
    "failed",
    `FUSE is not available: ${cause}. \`memwarden sync DIR --watch\` keeps an ordinary folder in step without it.`,
  );
}
