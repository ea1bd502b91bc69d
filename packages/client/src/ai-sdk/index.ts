export { type MemwardenTools, memwardenTools, type ToolOptions } from "./memwarden-tools";
