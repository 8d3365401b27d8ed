import "./KeyList.css";

/** Keyboard shortcuts, each a key and its meaning. */
export function KeyList({ keys }: { keys: string[][] }) {
  return (
    <dl className="key-list">
      {keys.map(([key, meaning]) => (
        <div key={key}>
          <dt>
            <kbd>{key}</kbd>
          </dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}
