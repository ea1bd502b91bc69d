export type { Connection } from "./connection";
export { projectNamed } from "./project";
export { answerHttp } from "./serve-http";
