export { Memwarden } from "./memwarden";
export { MemwardenError } from "./memwarden-error";
export type { CallOptions, ClientOptions } from "./transport";
export type * from "./types/common";
export type * from "./types/identity";
export type * from "./types/memories";
export type * from "./types/recall";
export type * from "./types/sessions";
export type * from "./types/upkeep";
