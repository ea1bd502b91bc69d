// `npm run build`: everything that goes into the package.
import { buildCli } from "./lib/build-cli.mjs";
import { buildClient } from "./lib/build-client.mjs";
import { buildWeb } from "./lib/build-web.mjs";
import { setUp } from "./lib/set-up.mjs";

setUp();
buildCli();
buildClient();
buildWeb();
