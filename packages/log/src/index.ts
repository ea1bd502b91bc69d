export { captureConsole } from "./capture-console";
export { OperatorError } from "./describe-error";
export { currentRequest, LOG_LEVELS, log, type RequestNotes } from "./log";
