import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { BUILT_SERVER, BUILT_WEB, fail, IS_CHECKOUT, listenAddress } from "./environment.mjs";

const SIGNALS = ["SIGINT", "SIGTERM"];
const CONFIG = join(BUILT_WEB, ".next", "required-server-files.json");

/** Serves the build from this very process, so that killing it frees the port and the database. */
export async function serveWeb() {
  if (!existsSync(CONFIG))
    fail(`There is no build to serve. ${IS_CHECKOUT ? "Run `npm run build`" : "Reinstall Memwarden"}.`);

  // The port comes first: a second start should fail before it touches the database.
  const { host, port: wantedPort } = listenAddress();
  const server = createServer().listen(wantedPort, host);
  await once(server, "listening").catch((error) =>
    fail(
      error.code === "EADDRINUSE"
        ? `Port ${wantedPort} on ${host} is in use. Stop the program that holds it, or set PORT to another.`
        : `Cannot listen on ${host}:${wantedPort} (${error.code}). Check HOST and PORT.`,
    ),
  );
  const { port } = server.address();

  // Until the server is ready, there is nothing to wait for. From then on, `memwardenOperate` stops it gracefully.
  const stopAtOnce = () => process.exit(0);
  for (const signal of SIGNALS) process.on(signal, stopAtOnce);
  const handler = startNext(host, port).then(
    (next) => {
      for (const signal of SIGNALS) process.off(signal, stopAtOnce);
      return globalThis.memwardenOperate(server, (request, response) => {
        if (hasBrokenEscape(request.url)) refusePath(response);
        else next(request, response);
      });
    },
    (error) => fail(`Memwarden could not start. ${error.message.replace(/^.* instrumentation hook: /, "")}`),
  );
  server.on("request", async (request, response) => (await handler)(request, response));
  await handler;
  console.log(`Memwarden is ready at http://${host.includes(":") ? `[${host}]` : host}:${port}`);
}

/** @param {string | undefined} url */
function hasBrokenEscape(url = "") {
  try {
    decodeURIComponent(url.split("?")[0]);
    return false;
  } catch {
    return true;
  }
}

/**
 * Next.js would answer 500 before any route saw the request.
 * @param {import("node:http").ServerResponse} response
 */
function refusePath(response) {
  const message = "The path has a broken escape. Percent-encode ids as UTF-8.";
  response
    .writeHead(400, { "content-type": "application/json" })
    .end(JSON.stringify({ code: "BAD_REQUEST", message }));
}

/**
 * @param {string} hostname
 * @param {number} port
 * @returns {Promise<import("node:http").RequestListener>}
 */
async function startNext(hostname, port) {
  Object.assign(process.env, {
    NODE_ENV: "production",
    PORT: String(port),
    MEMWARDEN_BUNDLES: BUILT_SERVER,
    // As in Next.js's own standalone server. Without it, Next.js would look for next.config and a compiler.
    __NEXT_PRIVATE_STANDALONE_CONFIG: JSON.stringify(JSON.parse(readFileSync(CONFIG, "utf8")).config),
  });
  // Node.js 20 would optimise much of PostgreSQL's start-up code, which runs once, and slow the start.
  if (process.versions.node.startsWith("20.")) setFlagsFromString("--wasm-tiering-budget=13000000");
  process.chdir(BUILT_WEB);
  const require = createRequire(CONFIG);
  const app = require("next")({ dir: BUILT_WEB, hostname, port });
  await app.prepare();
  // `prepare` starts the hook that opens the database, but neither waits for it nor fails with it.
  const hooks = require("next/dist/server/lib/router-utils/instrumentation-globals.external");
  await hooks.ensureInstrumentationRegistered(BUILT_WEB, ".next");
  return app.getRequestHandler();
}
