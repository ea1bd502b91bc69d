import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";

const { values } = parseArgs({
  options: {
    only: { type: "string" },
    seed: { type: "string", default: "1" },
    rounds: { type: "string" },
    minutes: { type: "string" },
    short: { type: "boolean", default: false },
    postgres: { type: "string", default: join(tmpdir(), "memwarden-pg", "bin") },
  },
});

type Sizes = { full: number; short: number };

function numberOf(flag: string, text: string): number {
  if (Number(text) > 0) return Number(text);
  console.error(`--${flag} takes a number above 0, but was given "${text}".`);
  process.exit(2);
}

function sizeOf(flag: "rounds" | "minutes"): (sizes: Sizes) => number {
  const given = values[flag] === undefined ? undefined : numberOf(flag, values[flag]);
  return ({ full, short }) => given ?? (values.short ? short : full);
}

export const options = {
  only: values.only?.split(","),
  seed: numberOf("seed", values.seed),
  isShort: values.short,
  rounds: sizeOf("rounds"),
  minutes: sizeOf("minutes"),
  /** The folder of PostgreSQL's programs. */
  postgres: resolve(values.postgres),
};
