import { Fragment, type ReactNode, useId } from "react";

/** A gradient or a pattern, waiting for the id it will go by. */
type Paint = (id: string) => ReactNode;

/** Gives a drawing's paints ids of their own. Returns their <defs>, and a fill for each name. */
export function usePaints<Name extends string>(paints: Record<Name, Paint>) {
  const prefix = useId();
  const named = Object.entries<Paint>(paints);
  const defs = (
    <defs>
      {named.map(([name, paint]) => (
        <Fragment key={name}>{paint(prefix + name)}</Fragment>
      ))}
    </defs>
  );
  const fills = Object.fromEntries(named.map(([name]) => [name, `url(#${prefix}${name})`]));
  return [defs, fills as Record<Name, string>] as const;
}

/** Draws something once for each of 0, 1 ... count - 1. */
export function times(count: number, draw: (index: number) => ReactNode): ReactNode {
  return [...Array(count).keys()].map((nth) => <Fragment key={nth}>{draw(nth)}</Fragment>);
}

const stops = (colours: string[]) =>
  times(colours.length, (i) => <stop offset={i / (colours.length - 1)} stopColor={colours[i]} />);

export function down(...colours: string[]): Paint {
  return (id) => (
    <linearGradient id={id} x2="0" y2="1">
      {stops(colours)}
    </linearGradient>
  );
}

export function across(...colours: string[]): Paint {
  return (id) => <linearGradient id={id}>{stops(colours)}</linearGradient>;
}

/** Light that fades from the middle outwards. The colour is #rrggbb. */
export function glow(colour: string): Paint {
  const fading = ["cc", "66", "22", "00"].map((alpha) => colour + alpha);
  return (id) => <radialGradient id={id}>{stops(fading)}</radialGradient>;
}

export function tiles(width: number, height: number, tile: ReactNode, transform?: string): Paint {
  return (id) => (
    <pattern
      id={id}
      width={width}
      height={height}
      patternUnits="userSpaceOnUse"
      patternTransform={transform}
    >
      {tile}
    </pattern>
  );
}
