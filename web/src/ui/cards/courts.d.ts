declare module "virtual:courts" {
  /** The address of each court card's picture, by card: "KS". Made by build/courts.ts. */
  const courts: Record<string, string | undefined>;
  export default courts;
}
