// `npm test`: Vitest, then Playwright against the production build.
import { buildCli } from "./lib/build-cli.mjs";
import { buildClient } from "./lib/build-client.mjs";
import { buildWeb } from "./lib/build-web.mjs";
import { ensureChromium } from "./lib/chromium.mjs";
import { run, tool } from "./lib/run.mjs";
import { setUp } from "./lib/set-up.mjs";

setUp();
buildCli();
run(tool("vitest", "run"));
buildClient();
buildWeb();
run(tool("playwright", "test"), { env: { CHROMIUM_PATH: await ensureChromium() } });
