import { Link } from "wouter";
import { buttonClass } from "../ui";

export function LobbyLink() {
  return (
    <Link href="/" className={buttonClass()}>
      Go to the lobby
    </Link>
  );
}
