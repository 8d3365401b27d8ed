import { Button } from "../../ui";
import { useNight } from "../night";

/** The way back into the game for a player who sits out, or who owes blinds. */
export function DealMeIn() {
  const { me, send, inHand } = useNight();
  if (me?.plan === "sit_out") {
    return <Button onClick={() => send({ type: "sit_in", seat: me.seat })}>Deal me in</Button>;
  }
  if (me?.status !== "owes_blinds") return null;
  return (
    <Button onClick={() => send({ type: "sit_in", seat: me.seat, post: true })}>
      {inHand ? "Post and play next hand" : "Post and play now"}
    </Button>
  );
}
