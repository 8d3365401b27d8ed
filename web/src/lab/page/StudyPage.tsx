import { Spade } from "lucide-react";
import type { ComponentProps } from "react";
import { Link } from "wouter";
import { useSavedTables } from "../../net/browserStorage";
import { buttonClass, classes, Page } from "../../ui";
import "./study.css";

const PLACES = [
  { href: "/school", name: "School" },
  { href: "/lab", name: "Lab" },
  { href: "/drills", name: "Drills" },
  { href: "/review", name: "Review" },
] as const;

/** The blackjack table that this browser was last at. */
export function useLastTablePath(): string | undefined {
  const table = useSavedTables().find(({ game }) => game === "blackjack");
  return table && `/r/${table.code}`;
}

type StudyPageProps = ComponentProps<typeof Page> & { place: (typeof PLACES)[number]["name"] };

/** The frame of the places of study, with ways to each other and to the table. */
export function StudyPage({ place, className, children, ...page }: StudyPageProps) {
  const table = useLastTablePath();
  const toTable = table && (
    <Link href={table} className={buttonClass("secondary", "small")}>
      <Spade size={16} aria-hidden />
      My table
    </Link>
  );
  return (
    <Page width="wide" actions={toTable} className={classes("study", className)} {...page}>
      <nav className="study-places" aria-label="Study blackjack">
        {PLACES.map(({ href, name }) => (
          <Link key={href} href={href} aria-current={name === place ? "page" : undefined}>
            {name}
          </Link>
        ))}
      </nav>
      {children}
    </Page>
  );
}
