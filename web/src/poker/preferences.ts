import { useMediaQuery, useStored } from "../ui";

export const useStacksAsMoney = () => useStored("stacks-as-money", false);

/** A screen that a whole table can look at, as opposed to a phone. */
export const useRoomy = () => useMediaQuery("(min-width: 700px) and (min-height: 500px)");
