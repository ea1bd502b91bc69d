// Prepares the kept databases ahead of time. Each benchmark otherwise does so itself. See docs/benchmarks.md.
import { options } from "./lib/options";
import { usualEmbeddings } from "./lib/stage";
import { openVectors } from "./lib/vectors";
import { openPeer } from "./peer/mem0";
import { serveVectors } from "./peer/service";
import { keptDatabase } from "./seed/kept";

for (const size of options.sizes(10_000, 100_000)) {
  await keptDatabase(size, options.isForPeer ? "service" : usualEmbeddings(size));
  if (options.isForPeer) {
    const vectors = await openVectors();
    await openPeer(size, vectors, await serveVectors(vectors));
  }
}
// The peer has no way to close its connections.
process.exit(0);
