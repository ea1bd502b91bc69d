import type { PreparedModel } from "../files/prepare-model";
import { Problem, reasonOf } from "../problem";
import { unitVector } from "../unit-vector";

export type Encode = (ids: number[]) => Promise<Float32Array>;

export async function loadRuntime(): Promise<typeof import("onnxruntime-node")> {
  try {
    return await import("onnxruntime-node");
  } catch (error) {
    throw new Problem(
      `The ONNX runtime does not load on this ${process.platform} ${process.arch} machine (${reasonOf(error)}). Reinstall with optional dependencies and ONNXRUNTIME_NODE_INSTALL=skip, or set MEMWARDEN_EMBEDDINGS to the URL of a service, or to off.`,
    );
  }
}

/** Texts run singly: padding is wasted work on a CPU, and int8 arithmetic would make a vector depend on its batch. */
export async function openEncoder({ graph, pooling }: PreparedModel, threads: number): Promise<Encode> {
  const { InferenceSession, Tensor } = await loadRuntime();
  const session = await InferenceSession.create(graph, {
    intraOpNumThreads: threads,
    // Both would keep the memory that the longest text ever needed.
    enableCpuMemArena: false,
    enableMemPattern: false,
    logSeverityLevel: 4,
    extra: { session: { intra_op: { allow_spinning: "0" } } },
  });
  const output =
    session.outputNames.find((name) => name === "last_hidden_state") ?? session.outputNames[0] ?? "";

  return async (ids) => {
    const inputs: Record<string, number[]> = {
      input_ids: ids,
      attention_mask: ids.map(() => 1),
      token_type_ids: ids.map(() => 0),
      position_ids: ids.map((_, position) => position),
    };
    const feeds = session.inputNames.map((name) => [
      name,
      new Tensor("int64", BigInt64Array.from(inputs[name] ?? [], BigInt), [1, ids.length]),
    ]);
    const states = (await session.run(Object.fromEntries(feeds), [output]))[output];
    if (!(states?.data instanceof Float32Array) || states.dims.length !== 3)
      throw new Error("its output is not a vector for each token");
    const size = states.data.length / ids.length;
    return unitVector(pooling === "cls" ? states.data.subarray(0, size) : sumOfRows(states.data, size));
  };
}

function sumOfRows(values: Float32Array, size: number): Float32Array {
  const sum = new Float32Array(size);
  for (let i = 0; i < values.length; i++) sum[i % size] = (sum[i % size] ?? 0) + (values[i] ?? 0);
  return sum;
}
