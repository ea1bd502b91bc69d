import { describe, expect, test } from "vitest";
import { hooksInJson } from "./hooks-setting";
import { JsonFile } from "./json-file";
import { mcpInJson, mcpInToml, stdioServer } from "./mcp-setting";
import { TomlFile } from "./toml-file";

const launcher = {
  command: "/opt/my node/node",
  args: ['/it\'s "here"/memwarden.mjs'],
  env: { MEMWARDEN_HOME: "/数据" },
};
const server = stdioServer("codex", launcher);

/** Whether `after` can be made from `before` by insertions alone. */
function onlyAdds(before: string, after: string): boolean {
  let at = 0;
  for (const character of after.split("")) if (character === before[at]) at++;
  return at === before.length;
}

describe("an MCP server in JSON5", () => {
  const setting = mcpInJson("json5", ["mcp", "servers"], server);

  test.each([
    ["an empty object", "{}"],
    ["one line", '{"a":1,"mcp":{"servers":{"x":{"command":"x"}}}}'],
    ["tabs and CRLF", '{\r\n\t"a": [1,2],\r\n\t"mcp": {\r\n\t\t"servers": {}\r\n\t}\r\n}\r\n'],
    ["comments and a trailing comma", "// top\n{\n  a: 'x, y', // why, oh why\n  /* , */\n}\n"],
    ["a comment on the last item", "{\n    a: 0x10 // sixteen\n}"],
    ["nothing but a comment", "{\n  // later\n}\n"],
    ["a one-line object ending in a comment", "{ a: 1 // one\n}"],
    ["a byte order mark, emoji and a huge number", '\uFEFF{\n  "🦞": 12345678901234567890.10\n}'],
    ["a repeated key", '{\n  "mcp": 1,\n  "mcp": {}\n}'],
  ])("goes into %s and out again", (_name, before) => {
    const after = setting.add(before);
    expect(new JsonFile(after, "json5").get(["mcp", "servers", "memwarden"])).toEqual(server);
    expect(onlyAdds(before, after)).toBe(true);
    expect(setting.add(after)).toBe(after);
    expect(setting.remove(after, before)).toBe(before);
  });

  test("follows the file's indentation, and leaves a comment with its item", () => {
    expect(mcpInJson("jsonc", ["s"], { command: "m" }).add('{\n\t"s": {\n\t\t"x": 1 // mine\n\t}\n}\n')).toBe(
      '{\n\t"s": {\n\t\t"x": 1, // mine\n\t\t"memwarden": {\n\t\t\t"command": "m"\n\t\t}\n\t}\n}\n',
    );
  });

  test("leaves a neighbour that shares its line out of the comment above", () => {
    const rest = setting.remove("{mcp: {servers: { // c\n memwarden: {}, x: 1}}}", "");
    expect(new JsonFile(rest, "json5").get(["mcp", "servers"])).toEqual({ x: 1 });
  });

  test("keeps the user's options when it updates an entry, but not an old key", () => {
    const old = { command: "old", alwaysLoad: true, env: { MEMWARDEN_KEY: "k", TZ: "UTC" } };
    const before = JSON.stringify({ mcp: { servers: { memwarden: old } } });
    const after = setting.add(before);
    expect(JSON.parse(after).mcp.servers.memwarden).toEqual({
      ...server,
      alwaysLoad: true,
      env: { TZ: "UTC", ...launcher.env },
    });
    expect(JSON.parse(setting.remove(after, before))).toEqual(JSON.parse(before));
  });

  test.each(["{ a: ", "[]", "{mcp: []}", "{mcp: {servers: null}}", "{} {}"])("refuses %s", (text) => {
    expect(() => setting.add(text)).toThrow();
  });
});

describe("an MCP server in TOML", () => {
  const setting = mcpInToml("mcp_servers", server);

  test.each([
    ["an empty file", ""],
    ["other servers", '# mine\nmodel = "x" # why\n\n[mcp_servers.docs]\ncommand = "d"\n# the end\n'],
    ["CRLF and a byte order mark", '\uFEFFmodel = "x"\r\n'],
    ["a lookalike in a string", 'notes = """\n[mcp_servers.memwarden]\n"""\n'],
    ["a lookalike name", '[mcp_servers.memwarden-old]\ncommand = "d"\n'],
    ["dotted keys", 'mcp_servers.docs.command = "d"\n'],
    ["an inline table", 'mcp_servers = { docs = { command = "d" } }\n'],
    ["an empty inline table", "mcp_servers = {}\n"],
  ])("goes into %s and out again", (_name, before) => {
    const after = setting.add(before);
    expect(new TomlFile(after).get(["mcp_servers", "memwarden"])).toEqual(server);
    expect(onlyAdds(before, after)).toBe(true);
    expect(setting.add(after)).toBe(after);
    expect(setting.remove(after, before)).toBe(before);
  });

  test.each([
    '[mcp_servers."memwarden"]\nurl = "u"\n\n# docs\n[mcp_servers.docs]\ncommand = "d"\n[mcp_servers.memwarden.http_headers]\nA = "b"',
    '[mcp_servers]\nmemwarden = { url = "u" }\n# docs\ndocs.command = "d"',
  ])("replaces an HTTP entry, and puts it back: %s", (before) => {
    const after = setting.add(before);
    expect(new TomlFile(after).get(["mcp_servers"])).toEqual({ memwarden: server, docs: { command: "d" } });
    expect(after).toContain("# docs");
    expect(new TomlFile(setting.remove(after, before)).get([])).toEqual(new TomlFile(before).get([]));
  });

  test.each(["[mcp_servers", "mcp_servers = 1", "[[mcp_servers]]", "a = 1\na = 2"])("refuses %s", (text) => {
    expect(() => setting.add(text)).toThrow();
  });
});

describe("hooks", () => {
  const setting = hooksInJson("codex", launcher);
  const handlers = (...commands: string[]) => ({
    hooks: commands.map((command) => ({ type: "command", command })),
  });
  const settings = (hooks: object) => JSON.stringify({ hooks }, null, 4);

  test("go beside the user's own, once, and come out again", () => {
    const theirs = [handlers("make && memwarden hook", "notmemwarden hook"), { hooks: [{ type: "prompt" }] }];
    const before = settings({ Stop: theirs, SessionEnd: [], PreToolUse: [handlers("lint")] });
    const after = setting.add(before);
    expect(JSON.parse(after).hooks.Stop).toEqual([
      ...theirs,
      { hooks: [expect.objectContaining({ type: "command" })] },
    ]);
    expect(setting.add(after)).toBe(after);
    expect(setting.remove(after, before)).toBe(before);
  });

  test("replace those written by hand or from another folder", () => {
    const after = setting.add(
      settings({
        Stop: [handlers("memwarden hook", "say done", "node /old/memwarden.mjs hook --tool codex")],
      }),
    );
    expect(JSON.parse(after).hooks.Stop).toEqual([
      handlers("say done"),
      JSON.parse(setting.add("")).hooks.Stop[0],
    ]);
  });

  test.each(['{"hooks": []}', '{"hooks": {"Stop": {}}}', '{"a": 1,}'])("refuse %s", (text) => {
    expect(() => setting.add(text)).toThrow();
  });
});
