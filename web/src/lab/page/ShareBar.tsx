/** Decoration beside a printed figure. */
export function ShareBar({ pct }: { pct: number }) {
  return (
    <span className="share-bar" aria-hidden>
      <i style={{ width: `${pct}%` }} />
    </span>
  );
}
