import agents from "./agents.json";
import api from "./api.json";
import audit from "./audit.json";
import brief from "./brief.json";
import charts from "./charts.json";
import common from "./common.json";
import connect from "./connect.json";
import consent from "./consent.json";
import decay from "./decay.json";
import demo from "./demo.json";
import dreams from "./dreams.json";
import entry from "./entry.json";
import erasure from "./erasure.json";
import exporting from "./exports.json";
import health from "./health.json";
import imports from "./imports.json";
import investigate from "./investigate.json";
import kinds from "./kinds.json";
import knowledge from "./knowledge.json";
import members from "./members.json";
import memories from "./memories.json";
import memory from "./memory.json";
import notifications from "./notifications.json";
import overview from "./overview.json";
import pages from "./pages.json";
import palette from "./palette.json";
import playground from "./playground.json";
import privacy from "./privacy.json";
import review from "./review.json";
import server from "./server.json";
import sessions from "./sessions.json";
import shell from "./shell.json";
import start from "./start.json";
import stores from "./stores.json";
import table from "./table.json";
import terms from "./terms.json";
import tokens from "./tokens.json";
import traces from "./traces.json";
import verify from "./verify.json";

export default {
  agents,
  api,
  audit,
  brief,
  charts,
  common,
  connect,
  consent,
  decay,
  demo,
  dreams,
  entry,
  erasure,
  exports: exporting,
  health,
  imports,
  investigate,
  kinds,
  knowledge,
  members,
  memories,
  memory,
  notifications,
  privacy,
  overview,
  pages,
  palette,
  playground,
  review,
  server,
  sessions,
  shell,
  start,
  stores,
  table,
  terms,
  tokens,
  traces,
  verify,
};
