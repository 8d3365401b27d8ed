interface Props {
  /** Values by their labels. Those that are missing are left out. */
  facts: Record<string, string | false | undefined>;
  className?: string;
}

export function Facts({ facts, className = "poker-facts" }: Props) {
  return (
    <dl className={className}>
      {Object.entries(facts).map(
        ([label, value]) =>
          value && (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
