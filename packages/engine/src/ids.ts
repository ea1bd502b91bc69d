import { createHash } from "node:crypto";
import { v7 } from "uuid";

type Prefix =
  | "team"
  | "usr"
  | "acc"
  | "try"
  | "inv"
  | "tok"
  | "agt"
  | "key"
  | "sto"
  | "grt"
  | "mem"
  | "ver"
  | "prp"
  | "ses"
  | "trn"
  | "log"
  | "doc"
  | "dvr"
  | "chk"
  | "trc"
  | "fnd"
  | "drm"
  | "chg"
  | "imp"
  | "set"
  | "inq"
  | "pin"
  | "ntc"
  | "exp"
  | "ers"
  | "alw"
  | "evt";

/** Ids sort in order of creation, which breaks ties between equal timestamps. */
export function newId(prefix: Prefix): string {
  return `${prefix}_${v7().replaceAll("-", "")}`;
}

export function digestOf(...parts: unknown[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("base64url").slice(0, 22);
}
