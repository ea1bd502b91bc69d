// How long the server takes to start, and the command to answer. See docs/install.md.
import { execFile } from "node:child_process";
import { cpus, loadavg } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs, promisify } from "node:util";
import { Server } from "../e2e/support/server";
import { summarise, timeEach } from "./lib/timing";

const { values } = parseArgs({
  options: {
    /** A checkout, or an install's node_modules/memwarden. */
    package: { type: "string", default: join(import.meta.dirname, "..") },
    starts: { type: "string", default: "10" },
    runs: { type: "string", default: "50" },
    embeddings: { type: "string", default: "off" },
  },
});
const bin = resolve(values.package, "apps/cli/bin/memwarden.mjs");
const server = new Server({ MEMWARDEN_EMBEDDINGS: values.embeddings }, [bin, "serve"]);
const node = (...args: string[]) => promisify(execFile)(process.execPath, args);

/** From the spawn until `path` has answered, which is later than the line that says it is ready. */
async function timeStart(path: string): Promise<number> {
  const startedAt = performance.now();
  await server.start();
  const response = await fetch(server.url + path);
  await response.text();
  const time = performance.now() - startedAt;
  if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
  await server.kill("SIGTERM");
  return time;
}

async function timeStarts(path: string): Promise<number[]> {
  const times: number[] = [];
  while (times.length < Number(values.starts)) times.push(await timeStart(path));
  return times;
}

try {
  console.table({
    "First start, to /health": summarise([await timeStart("/api/v1/health")]),
    "Later starts, to /health": summarise(await timeStarts("/api/v1/health")),
    "Later starts, to a page": summarise(await timeStarts("/")),
    "Node alone": await timeEach(Number(values.runs), () => node("-e", ""), 3),
    "memwarden --help": await timeEach(Number(values.runs), () => node(bin, "--help"), 3),
  });
  console.log(`Node.js ${process.version}, ${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[0]}`);
} finally {
  await server.dispose();
}
