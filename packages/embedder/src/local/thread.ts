import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Worker } from "node:worker_threads";
import type { Progress } from "../files/prepare-model";
import { Problem, reasonOf } from "../problem";
import { NativeGuard } from "../worker/native-guard";
import type { Operations, Reply, Request } from "../worker/worker";

interface Listeners {
  onProgress(progress: Progress): void;
  onCrash(problem: Problem): void;
}

/** A worker thread, called like an object. It never keeps the process alive. */
export class Thread {
  private readonly guard = new NativeGuard();
  private readonly worker = startWorker(this.guard.flags);
  private readonly waiting = new Map<number, { resolve(output: never): void; reject(error: Error): void }>();
  private calls = 0;
  private ended?: Error;

  constructor({ onProgress, onCrash }: Listeners) {
    const crash = (reason: string): void => {
      if (this.ended) return;
      const problem = new Problem(
        `The embedding thread stopped (${reason}). It restarts by itself; if this recurs, check the server's free memory.`,
      );
      this.end(problem);
      onCrash(problem);
    };
    process.on("exit", this.guard.shutNow);
    this.worker
      .on("exit", () => process.off("exit", this.guard.shutNow))
      .on("error", (error) => crash(reasonOf(error)))
      .on("exit", (code) => crash(`exit code ${code}`))
      .on("message", (reply: Reply) => {
        if ("progress" in reply) return onProgress(reply.progress);
        const call = this.waiting.get(reply.id);
        this.waiting.delete(reply.id);
        if ("failure" in reply) call?.reject(new (reply.explained ? Problem : Error)(reply.failure));
        else call?.resolve(reply.output as never);
      })
      .unref();
  }

  call<Name extends keyof Operations>(
    name: Name,
    input: Parameters<Operations[Name]>[0],
  ): Promise<Awaited<ReturnType<Operations[Name]>>> {
    return new Promise((resolve, reject) => {
      if (this.ended) return reject(this.ended);
      const id = this.calls++;
      this.waiting.set(id, { resolve, reject });
      this.worker.postMessage({ id, name, input } satisfies Request);
    });
  }

  async stop(): Promise<void> {
    this.end(new Error("The embedding model was closed."));
    if (this.worker.threadId !== -1) await this.guard.shut();
    await this.worker.terminate();
  }

  private end(error: Error): void {
    this.ended ??= error;
    for (const { reject } of this.waiting.values()) reject(error);
    this.waiting.clear();
  }
}

function startWorker(workerData: Int32Array): Worker {
  // The runtime reports to its makers unless told not to. It reads the process's variables, not a thread's.
  process.env.ORT_DISABLE_TELEMETRY ??= "1";
  // The launcher names the bundles' folder. Tests and the development server run from source.
  const bundles = process.env.MEMWARDEN_BUNDLES;
  const entry = bundles
    ? join(/* turbopackIgnore: true */ bundles, "embedder.cjs")
    : join(/* turbopackIgnore: true */ dirname(fileURLToPath(import.meta.url)), "../worker/from-source.mjs");
  // Hidden from Next.js, which would otherwise try to bundle the thread and its native runtime.
  const { Worker } = process.getBuiltinModule("node:worker_threads");
  return new Worker(entry, {
    workerData,
    execArgv: [],
    resourceLimits: { maxYoungGenerationSizeMb: 3 },
  });
}
