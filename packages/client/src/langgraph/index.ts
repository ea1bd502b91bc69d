export type { StoreOptions } from "./items";
export { MemwardenStore } from "./memwarden-store";
export { PutRefusedError } from "./put-refused-error";
