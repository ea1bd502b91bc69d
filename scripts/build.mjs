import { buildCli } from "./lib/build-cli.mjs";
import { buildWeb } from "./lib/build-web.mjs";
import { setUp } from "./lib/set-up.mjs";

setUp();
buildCli();
buildWeb();
