import { ChevronLeft, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { buttonClass } from "../buttons/Button";
import { classes } from "../classes";
import { useTitle } from "../hooks/useTitle";
import { Logo } from "./Logo";
import "./Page.css";

interface PageProps {
  title: string;
  /** A sentence under the title. */
  lead?: ReactNode;
  /** Controls at the right of the top bar. */
  actions?: ReactNode;
  back?: { href: string; label: string };
  width?: "narrow" | "medium" | "wide";
  className?: string;
  children: ReactNode;
}

/** The frame of every screen that is not a table or the lobby. */
export function Page(props: PageProps) {
  const { title, lead, actions, width = "medium", className, children } = props;
  const { back = { href: "/", label: "Lobby" } } = props;
  useTitle(title);
  return (
    <div className={`page page-${width}`}>
      <header className="page-bar">
        <Link href={back.href} className={buttonClass("ghost")}>
          <ChevronLeft size={18} aria-hidden />
          {back.label}
        </Link>
        <Logo />
        <div className="row">{actions}</div>
      </header>
      <main className={classes("page-main", className)}>
        <div className="page-title">
          <h1>{title}</h1>
          {lead && <p>{lead}</p>}
        </div>
        {children}
      </main>
    </div>
  );
}

interface NoticeProps {
  icon: LucideIcon;
  title: string;
  /** The way forward. */
  actions?: ReactNode;
  /** Fills the window, as the page's only content. */
  screen?: boolean;
  children?: ReactNode;
}

/** Says that something is empty or has gone wrong, and what to do next. */
export function Notice({ icon: Icon, title, actions, screen, children }: NoticeProps) {
  const [Frame, Heading] = screen ? (["main", "h1"] as const) : (["div", "h2"] as const);
  return (
    <Frame className={classes("notice", screen && "page notice-screen")}>
      <span className="notice-medal">
        <Icon size={28} strokeWidth={1.6} aria-hidden />
      </span>
      <Heading>{title}</Heading>
      {children && <div className="notice-text">{children}</div>}
      {actions && <div className="row">{actions}</div>}
    </Frame>
  );
}

/** A spinning chip, shown only once the wait is long enough to notice. */
export function Loading({ label = "Loading", screen }: { label?: string; screen?: boolean }) {
  return (
    <div className={classes("notice loading", screen && "notice-screen")} role="status">
      <img src="/favicon.svg" alt="" width={40} height={40} />
      {label}
    </div>
  );
}
