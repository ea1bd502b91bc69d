// What the `memwarden` command runs on the server's machine, without going over HTTP.
export { rotateSecretOf } from "./services/rotate-secret";
