export { hostProblem } from "./known-host";
export { pageHeaders } from "./page-headers";
export { type Site, siteOf, siteSettings, withoutEmpty } from "./site";
