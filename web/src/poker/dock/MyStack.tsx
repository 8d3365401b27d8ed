import type { ReactNode } from "react";
import { money, showOnTable, useNight } from "../night";

export function Figure({ label, children }: { label: ReactNode; children: ReactNode }) {
  return (
    <p className="poker-figure">
      <span>{label}</span> <span className="amount">{children}</span>
    </p>
  );
}

/** The line above a player's own buttons. */
export function MyStack({ brief, children }: { brief?: boolean; children?: ReactNode }) {
  const { view, me } = useNight();
  if (!me && !children) return null;
  return (
    <div className="poker-status">
      {me && (
        <Figure
          label={
            brief || me.money === null || view.in_money
              ? "Your stack"
              : `Your stack, ${money(me.money, view.currency)}`
          }
        >
          {showOnTable(view, me.stack)}
        </Figure>
      )}
      {children}
    </div>
  );
}
