// Compares embedding models by their vectors alone. See docs/embeddings.md.
import { execFileSync } from "node:child_process";
import { homedir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { measure } from "./models/measure";

const CANDIDATES = [
  "ibm-granite/granite-embedding-107m-multilingual",
  "ibm-granite/granite-embedding-97m-multilingual-r2",
  "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
];

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: {
    model: { type: "string", multiple: true, default: CANDIDATES },
    cache: {
      type: "string",
      default: join(process.env.MEMWARDEN_HOME ?? join(homedir(), ".memwarden"), "models"),
    },
    /** A folder that keeps the data's vectors for the next run. */
    vectors: { type: "string" },
    child: { type: "string" },
  },
});
const [data] = positionals;
if (!data) throw new Error("Name the folder that holds a folder of JSON corpora for each data set.");

if (values.child) {
  console.log(
    JSON.stringify(
      await measure({ model: values.child, data, cacheFolder: values.cache, vectors: values.vectors }),
    ),
  );
} else {
  // A process for each, so that none inherits another's memory, and in the form that the server runs.
  const rows = values.model.map((model) => {
    const row = execFileSync(
      process.execPath,
      [...process.execArgv, ...process.argv.slice(1), "--child", model],
      {
        env: { ...process.env, MEMWARDEN_BUNDLES: fileURLToPath(new URL("../dist/server", import.meta.url)) },
        stdio: ["ignore", "pipe", "inherit"],
      },
    );
    return [model, JSON.parse(row.toString())];
  });
  console.table(Object.fromEntries(rows));
}
