import { expect, test } from "vitest";
import { roundPath } from "./roundPath.ts";

test("small steps do not round away to nothing", () => {
  expect(roundPath("M10 10h.4.4.4.4.4")).toBe("m10 10h0h1h0h1h0");
});

test("a path goes on from where it closed", () => {
  expect(roundPath("M5.2 5.2 9.8 5V9.9zL1 1")).toBe("m5 5l5 0v5zl-4-4");
});
