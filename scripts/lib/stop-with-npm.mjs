import { spawnSync } from "node:child_process";

/**
 * npm starts a script through a shell that passes no signal on, so killing `npm start` or `npx` would leave
 * the server holding the port and the database. This stops it once that shell or npm is gone.
 */
export function stopWithNpm() {
  const { npm_lifecycle_event: event, npm_lifecycle_script: script = "" } = process.env;
  if (event !== "start" && !/^"?memwarden\b[^&]*$/.test(script)) return;
  const parent = process.ppid;
  // Windows has no `ps`, and then only the parent is watched.
  const { stdout } = spawnSync("ps", ["-o", "ppid=", "-o", "comm=", "-p", String(parent)], {
    encoding: "utf8",
  });
  // Some shells replace themselves with the script, and then npm is the parent.
  const npm = Number(stdout?.match(/(\d+)\s+\S*sh\s*$/)?.[1] ?? parent);

  const timer = setInterval(() => {
    if (process.ppid === parent && isAlive(npm)) return;
    clearInterval(timer);
    // On Windows a real signal would end the process without running its handlers.
    if (!process.emit("SIGTERM", "SIGTERM")) process.exit(0);
  }, 100).unref();
}

/**
 * @param {number} pid
 * @returns {boolean}
 */
function isAlive(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return error.code !== "ESRCH";
  }
}
