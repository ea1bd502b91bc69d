// What the `memwarden` command runs on the server's machine, without going over HTTP.

export { backUpOf, restoreOf } from "./backup/commands";
export { examineStopped } from "./doctor/examine-stopped";
export { rotateSecretOf } from "./services/rotate-secret";
export { recoverPassword } from "./sign-in/recover-password";
