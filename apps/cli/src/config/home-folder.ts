import { homedir } from "node:os";
import { join, resolve } from "node:path";

export function homeFolder(): string {
  return resolve(process.env.MEMWARDEN_HOME || join(homedir(), ".memwarden"));
}
