// `npm start` and `memwarden serve`: from a fresh clone, or an installed package, to a running server.
import { buildCli } from "./lib/build-cli.mjs";
import { buildWeb } from "./lib/build-web.mjs";
import { IS_CHECKOUT, resolveHome } from "./lib/environment.mjs";
import { serveWeb } from "./lib/serve-web.mjs";
import { setUp } from "./lib/set-up.mjs";
import { stopWithNpm } from "./lib/stop-with-npm.mjs";

// npm moves to the root, and notes in INIT_CWD where the user was.
resolveHome(process.env.INIT_CWD);
stopWithNpm();
if (IS_CHECKOUT) {
  setUp();
  buildCli();
  buildWeb();
}
await serveWeb();
