/** The chip and the name. */
export function Logo() {
  return (
    <span className="logo">
      <img src="/favicon.svg" alt="" width={32} height={32} />
      Feltside
    </span>
  );
}
