import { Link } from "wouter";
import { type ButtonVariant, buttonClass } from "../buttons/Button";

export function LobbyLink({ variant }: { variant?: ButtonVariant }) {
  return (
    <Link href="/" className={buttonClass(variant)}>
      Go to the lobby
    </Link>
  );
}
