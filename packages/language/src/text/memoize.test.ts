import { expect, it, vi } from "vitest";
import { memoize } from "./memoize";

it("remembers what is in use, and forgets the rest", () => {
  const compute = vi.fn((key: string) => key.length);
  const lengthOf = memoize(compute, 40);
  lengthOf("cold");
  for (let index = 0; index < 100; index++) {
    lengthOf("hot");
    lengthOf(`key ${index}`);
  }
  lengthOf("cold");
  expect(compute.mock.calls.flat().filter((key) => !key.startsWith("key"))).toEqual(["cold", "hot", "cold"]);
});
