import { listenAddress, resolveHome, WEB } from "./lib/environment.mjs";
import { run, tool } from "./lib/run.mjs";
import { setUp } from "./lib/set-up.mjs";

const { host, port } = listenAddress();
resolveHome(process.env.INIT_CWD);
setUp();
run(tool("next", "dev", "--hostname", host, "--port", String(port)), { cwd: WEB });
