import { Trophy } from "lucide-react";
import { Link } from "wouter";
import { ownClubs } from "../../net/routes/clubs";
import { useAnswer } from "../../net/useAnswer";
import { buttonClass } from "../../ui";
import "./SavedTables.css";

const ROLES = { organiser: "You organise it", member: "You are a member" };

/** Nothing at all for someone who is in no club. */
export function OwnClubs() {
  const clubs = useAnswer(["own clubs"], ownClubs).value?.clubs ?? [];
  if (clubs.length === 0) return null;
  return (
    <section className="stack" aria-labelledby="clubs">
      <h2 id="clubs">Your clubs</h2>
      <ul className="saved-tables">
        {clubs.map(({ code, name, role }) => (
          <li key={code} className="saved-table">
            <span className="saved-table-mark saved-table-state">
              <Trophy size={34} strokeWidth={1.4} aria-hidden />
            </span>
            <div>
              <h3>
                <bdi>{name}</bdi>
              </h3>
              <p className="lobby-note">{ROLES[role]}</p>
            </div>
            <div className="row">
              <Link
                href={`/c/${code}`}
                className={buttonClass("primary")}
                aria-label={`Open ${name}`}
              >
                Open
              </Link>
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
