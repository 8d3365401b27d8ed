/** Where an arrow, Home or End key moves within a list, or null for any other key. */
export function rove(key: string, at: number, length: number): number | null {
  if (key === "ArrowDown" || key === "ArrowRight") return (at + 1) % length;
  if (key === "ArrowUp" || key === "ArrowLeft") return (Math.max(at, 0) + length - 1) % length;
  if (key === "Home") return 0;
  return key === "End" ? length - 1 : null;
}
