import { buildWeb } from "./lib/build-web.mjs";
import { setUp } from "./lib/set-up.mjs";

setUp();
buildWeb();
