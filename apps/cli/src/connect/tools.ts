import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { hooksInJson } from "@memwarden/formats/settings/hooks-setting";
import {
  CONNECTION_VARIABLES,
  mcpInJson,
  mcpInToml,
  stdioServer,
} from "@memwarden/formats/settings/mcp-setting";
import type { Launcher, Setting } from "@memwarden/formats/settings/setting";

export const TOOL_NAMES = ["claude-code", "codex", "cursor", "openclaw"] as const;
export type ToolName = (typeof TOOL_NAMES)[number];

export interface ToolFile {
  holds: "MCP server" | "hooks";
  path: string;
  setting: Setting;
}

interface Tool {
  title: string;
  /** What the user does after connecting. */
  nextStep: string;
  /** User-level files only: a project's are shared through git, and paths of this machine have no place there. */
  files(launcher: Launcher): ToolFile[];
}

export const TOOLS: Record<ToolName, Tool> = {
  "claude-code": {
    title: "Claude Code",
    nextStep: "Start a new Claude Code session.",
    files(launcher) {
      const folder = pathIn("CLAUDE_CONFIG_DIR");
      const server = { type: "stdio", ...stdioServer("claude-code", launcher) };
      return [
        {
          holds: "MCP server",
          path: join(folder ?? homedir(), ".claude.json"),
          setting: mcpInJson("json", ["mcpServers"], server),
        },
        {
          holds: "hooks",
          path: join(folder ?? join(homedir(), ".claude"), "settings.json"),
          setting: hooksInJson("claude-code", launcher),
        },
      ];
    },
  },
  codex: {
    title: "Codex",
    nextStep: "Start Codex and trust the new hooks under /hooks.",
    files(launcher) {
      const folder = pathIn("CODEX_HOME") ?? join(homedir(), ".codex");
      // Codex gives its hooks the whole environment, but an MCP server only what is named here.
      const forwarded = [...CONNECTION_VARIABLES, "MEMWARDEN_PROJECT"].filter((name) => !launcher.env[name]);
      const server = { ...stdioServer("codex", launcher), env_vars: forwarded };
      return [
        { holds: "MCP server", path: join(folder, "config.toml"), setting: mcpInToml("mcp_servers", server) },
        { holds: "hooks", path: join(folder, "hooks.json"), setting: hooksInJson("codex", launcher) },
      ];
    },
  },
  cursor: {
    title: "Cursor",
    nextStep: "Restart Cursor.",
    files(launcher) {
      // A user-level server need not start in the workspace, so it is told the folder as Claude Code tells it.
      // biome-ignore lint/suspicious/noTemplateCurlyInString: Cursor fills it in
      const env = { ...launcher.env, CLAUDE_PROJECT_DIR: "${workspaceFolder}" };
      const server = { type: "stdio", ...stdioServer("cursor", { ...launcher, env }) };
      return [
        {
          holds: "MCP server",
          path: join(homedir(), ".cursor", "mcp.json"),
          setting: mcpInJson("jsonc", ["mcpServers"], server),
        },
      ];
    },
  },
  openclaw: {
    title: "OpenClaw",
    nextStep: "Restart the OpenClaw gateway.",
    files(launcher) {
      const profile = process.env.OPENCLAW_PROFILE;
      const name = profile && profile !== "default" ? `.openclaw-${profile}` : ".openclaw";
      const folder = pathIn("OPENCLAW_STATE_DIR") ?? join(pathIn("OPENCLAW_HOME") ?? homedir(), name);
      const path = pathIn("OPENCLAW_CONFIG_PATH") ?? join(folder, "openclaw.json");
      return [
        {
          holds: "MCP server",
          path,
          setting: mcpInJson("json5", ["mcp", "servers"], stdioServer("openclaw", launcher)),
        },
      ];
    },
  },
};

function pathIn(variable: string): string | undefined {
  const path = process.env[variable]?.trim();
  return path ? resolve(path.replace(/^~(?=$|\/)/, homedir)) : undefined;
}
