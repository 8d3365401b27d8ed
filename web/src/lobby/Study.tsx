import { ChartLine, FlaskConical, GraduationCap, Target } from "lucide-react";
import { Link } from "wouter";
import { buttonClass } from "../ui";

const PLACES = [
  {
    href: "/lab",
    icon: FlaskConical,
    name: "Lab",
    about: "Exact odds, strategy charts and simulations, for any rules.",
  },
  {
    href: "/drills",
    icon: Target,
    name: "Drills",
    about: "Practise one decision at a time, and learn what a slip costs.",
  },
  {
    href: "/review",
    icon: ChartLine,
    name: "Review",
    about: "The hands you have played, with luck told apart from skill.",
  },
];

// Its card is among a regular's tiles.
const SCHOOL = { href: "/school", icon: GraduationCap, name: "School" };

export function StudyNav() {
  return (
    <nav aria-label="Study blackjack">
      {[SCHOOL, ...PLACES].map(({ href, icon: Icon, name }) => (
        <Link key={href} href={href} className={buttonClass("ghost")}>
          <Icon size={17} aria-hidden />
          {name}
        </Link>
      ))}
    </nav>
  );
}

export function StudyCards() {
  return (
    <section className="stack">
      <h2>Play better</h2>
      <div className="lobby-study">
        {PLACES.map(({ href, icon: Icon, name, about }) => (
          <Link key={href} href={href} className="panel">
            <Icon size={30} strokeWidth={1.5} aria-hidden />
            <h3>{name}</h3>
            <p className="lobby-note">{about}</p>
          </Link>
        ))}
      </div>
    </section>
  );
}
