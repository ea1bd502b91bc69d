import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fail } from "./environment.mjs";
import { attempt, tool } from "./run.mjs";

// The headless shell is the quickest.
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
];
const USUAL_PLACES = [
  "/usr/bin/chromium",
  "/opt/google/chrome/chrome",
  "/snap/bin/chromium",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  ...[process.env.PROGRAMFILES, process.env["PROGRAMFILES(X86)"], process.env.LOCALAPPDATA]
    .filter(Boolean)
    .flatMap((folder) => [
      join(folder, "Google/Chrome/Application/chrome.exe"),
      join(folder, "Microsoft/Edge/Application/msedge.exe"),
    ]),
];

/**
 * The path of a working Chromium, installed if there is none.
 * @returns {Promise<string>}
 */
export async function ensureChromium() {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen) return works(chosen) ? chosen : fail(`CHROMIUM_PATH is ${chosen}, which cannot be run.`);

  const { chromium } = await import("@playwright/test");
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = [
    ...NAMES.flatMap((name) => folders.map((folder) => join(folder, name))),
    ...USUAL_PLACES,
    chromium.executablePath(),
  ];
  for (const install of [() => {}, installWithPlaywright, installWithApt]) {
    install();
    const found = candidates.find(works);
    if (found) return found;
  }
  return fail(
    "Could not find or install Chromium. Install it or Chrome, and set CHROMIUM_PATH to the program.",
  );
}

/**
 * On Linux the file may be there without its libraries, or be a stub for a snap.
 * @param {string} path
 * @returns {boolean}
 */
function works(path) {
  return existsSync(path) && (process.platform !== "linux" || spawnSync(path, ["--version"]).status === 0);
}

function installWithPlaywright() {
  attempt(tool("playwright", "install", "--no-shell", "chromium"));
}

function installWithApt() {
  if (!existsSync("/usr/bin/apt-get")) return;
  const apt = [
    ...(process.getuid() === 0 ? [] : ["sudo", "-n"]),
    "env",
    "DEBIAN_FRONTEND=noninteractive",
    "apt-get",
  ];
  const install = (name) => attempt([...apt, "install", "-y", "--no-install-recommends", name]);
  if (attempt([...apt, "update"]) && !install("chromium-headless-shell")) install("chromium");
}
