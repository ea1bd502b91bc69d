import { log } from "@memwarden/log";
import { onTestFinished, vi } from "vitest";

/** All that is logged until the test ends, at every level. */
export function readLog() {
  const level = log.level;
  const write = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  log.level = "debug";
  onTestFinished(() => {
    write.mockRestore();
    log.level = level;
  });
  const text = () => write.mock.calls.map(([line]) => line).join("");
  const lines = (message: string): Record<string, unknown>[] =>
    (text().match(/.+/g) ?? []).map((line) => JSON.parse(line)).filter(({ msg }) => msg === message);
  return { text, lines };
}
