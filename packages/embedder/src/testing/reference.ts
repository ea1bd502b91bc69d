import { type Architecture, SIZES, THETAS, type Weights } from "./tiny-model";

type Rows = number[][];

const at = (values: number[] | undefined, index: number): number => values?.[index] ?? 0;
const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);
const each = (rows: Rows, change: (value: number, column: number, row: number) => number): Rows =>
  rows.map((values, row) => values.map((value, column) => change(value, column, row)));
const add = (a: Rows, b: Rows): Rows => each(a, (value, column, row) => value + at(b[row], column));
const columns = (rows: Rows, part: number, size: number): Rows =>
  rows.map((row) => row.slice(part * size, (part + 1) * size));

const dot = (a: ArrayLike<number> = [], b: ArrayLike<number> = []): number =>
  sum(Array.from(a, (value, index) => value * (b[index] ?? 0)));

/** The tiny model's state for each token, by plain arithmetic, to hold the ONNX graph against. */
export function referenceStates(architecture: Architecture, weights: Weights, ids: number[]): Rows {
  const values = (name: string): number[] | undefined => weights.get(name)?.values;
  const matrix = (name: string): Rows => {
    const [height = 0, width = 0] = weights.get(`${name}.weight`)?.shape ?? [];
    return Array.from(
      { length: height },
      (_, row) => values(`${name}.weight`)?.slice(row * width, (row + 1) * width) ?? [],
    );
  };
  const lookUp = (name: string, indices: number[]): Rows =>
    indices.map((index) => matrix(`embeddings.${name}`)[index] ?? []);
  const linear = (name: string, rows: Rows): Rows =>
    rows.map((row) => matrix(name).map((line, index) => dot(row, line) + at(values(`${name}.bias`), index)));
  const norm = (name: string, rows: Rows): Rows =>
    rows.map((row) => {
      const centred = row.map((value) => value - sum(row) / row.length);
      const spread = Math.sqrt(dot(centred, centred) / row.length);
      return centred.map(
        (value, i) => (value / spread) * at(values(`${name}.weight`), i) + at(values(`${name}.bias`), i),
      );
    });

  if (architecture === "modernbert") {
    let state = norm("embeddings.norm", lookUp("tok_embeddings", ids));
    for (let index = 0; index < SIZES.layers; index++) {
      const layer = `layers.${index}`;
      const [theta, reach] = index % 2 ? [THETAS.local, SIZES.window / 2] : [THETAS.global, Infinity];
      const all = linear(`${layer}.attn.Wqkv`, index ? norm(`${layer}.attn_norm`, state) : state);
      const part = (which: number): Rows => columns(all, which, SIZES.hidden);
      state = add(
        state,
        linear(`${layer}.attn.Wo`, attend(rotate(part(0), theta), rotate(part(1), theta), part(2), reach)),
      );
      const wide = linear(`${layer}.mlp.Wi`, norm(`${layer}.mlp_norm`, state));
      const gated = each(
        columns(wide, 0, SIZES.wide),
        (x, column, row) => (x / (1 + Math.exp(-x))) * at(wide[row], SIZES.wide + column),
      );
      state = add(state, linear(`${layer}.mlp.Wo`, gated));
    }
    return norm("final_norm", state);
  }

  const positions = ids.map((_, position) => position + (architecture === "bert" ? 0 : 2));
  const types = ids.map(() => 0);
  const tables = [
    lookUp("word_embeddings", ids),
    lookUp("position_embeddings", positions),
    lookUp("token_type_embeddings", types),
  ];
  let state = norm("embeddings.LayerNorm", tables.reduce(add));
  for (let index = 0; index < SIZES.layers; index++) {
    const layer = `encoder.layer.${index}`;
    const part = (name: string): Rows => linear(`${layer}.attention.self.${name}`, state);
    const attended = linear(
      `${layer}.attention.output.dense`,
      attend(part("query"), part("key"), part("value")),
    );
    state = norm(`${layer}.attention.output.LayerNorm`, add(state, attended));
    const wide = each(
      linear(`${layer}.intermediate.dense`, state),
      (x) => (x / 2) * (1 + Math.tanh(0.79788 * (x + 0.044715 * x ** 3))),
    );
    state = norm(`${layer}.output.LayerNorm`, add(state, linear(`${layer}.output.dense`, wide)));
  }
  return state;
}

export function cosineToMean(vector: Float32Array | undefined, rows: Rows): number {
  const [total = []] = rows.map((row) => [row]).reduce(add);
  return dot(vector, total) / Math.sqrt(dot(total, total));
}

const HEAD = SIZES.hidden / SIZES.heads;

function attend(queries: Rows, keys: Rows, values: Rows, reach = Infinity): Rows {
  return each(queries, (_, column, row) => {
    const head = Math.floor(column / HEAD);
    const query = columns(queries, head, HEAD)[row];
    const shares = columns(keys, head, HEAD).map((key, other) =>
      Math.abs(row - other) > reach ? 0 : Math.exp(dot(query, key) / Math.sqrt(HEAD)),
    );
    return sum(shares.map((share, other) => share * at(values[other], column))) / sum(shares);
  });
}

function rotate(rows: Rows, theta: number): Rows {
  const half = HEAD / 2;
  return each(rows, (value, column, row) => {
    const angle = row / theta ** ((column % half) / half);
    const partner = column % HEAD < half ? -at(rows[row], column + half) : at(rows[row], column - half);
    return value * Math.cos(angle) + partner * Math.sin(angle);
  });
}
