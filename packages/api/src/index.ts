export { handleTrpc } from "./handle-trpc";
export { handleMcp } from "./mcp/handle-mcp";
export { operateProcess } from "./operations/operate";
export { handleArchive } from "./rest/archive-routes";
export { handleRest } from "./rest/handle-rest";
export { openApiDocument } from "./rest/openapi";
export type { AppRouter } from "./router";
export { getServices } from "./services/services";
export { type Visitor, visitorOf } from "./visitor";
