import { Trophy } from "lucide-react";
import { Link } from "wouter";
import { ownClubs, useKnownClubs } from "../../net/routes/clubs";
import { useAnswer } from "../../net/useAnswer";
import { buttonClass } from "../../ui";
import "./OwnClubs.css";

/** A regular's next step, above all else. Nothing at all for someone who is in no club. */
export function OwnClubs() {
  useAnswer(["own clubs"], ownClubs);
  const clubs = useKnownClubs();
  if (clubs.length === 0) return null;
  return (
    <section aria-label="Your clubs">
      <ul className="lobby-clubs">
        {clubs.map(({ code, name }) => (
          <li key={code}>
            <Link href={`/c/${code}`} aria-label={`${name}: standings and debts`}>
              <Trophy size={26} strokeWidth={1.5} aria-hidden />
              <bdi>{name}</bdi>
              <small>Standings and debts</small>
            </Link>
            <Link
              href={`/c/${code}?tonight`}
              className={buttonClass("primary")}
              aria-label={`Tonight's game: ${name}`}
            >
              Tonight's game
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
