// Serves the existing build, without installing or building.
import { resolveHome } from "./lib/environment.mjs";
import { serveWeb } from "./lib/serve-web.mjs";

resolveHome();
await serveWeb();
