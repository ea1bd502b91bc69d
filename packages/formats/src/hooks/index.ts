export { type HookEvent, type HookTool, readHookEvent, toolOf } from "./event";
export { contextOutput, MAX_CONTEXT_TOKENS } from "./output";
