/** Something to post in a group chat. It is drawn as a picture, and written as text. */
export interface Shareable {
  /** Whose it is: the club's name, say. */
  from: string;
  title: string;
  /** The date, and the like. */
  about: string;
  sections: ShareSection[];
  /** Where the server has already worded it. */
  text?: string;
}

export interface ShareSection {
  heading?: string;
  lines: ShareLine[];
  /** Said when there are no lines. */
  otherwise?: string;
}

export interface ShareLine {
  rank?: number | null;
  name: string;
  /** Makes the line a payment, from `name`. */
  to?: string;
  detail?: string;
  figure: string;
  tone?: "good" | "bad" | "muted" | false;
}

/** A name in Hebrew or Arabic would otherwise turn the numbers beside it around. */
const isolated = (name: string) => (/[\u0590-\u08ff]/.test(name) ? `\u2068${name}\u2069` : name);

function lineAsText({ rank, name, to, detail, figure }: ShareLine): string {
  const who = to ? `${isolated(name)} owes ${isolated(to)}` : isolated(name);
  return `${rank ? `${rank}. ` : ""}${who} ${figure}${detail ? ` (${detail})` : ""}`;
}

export function asText({ from, title, about, sections, text }: Shareable): string {
  const parts = sections.map(({ heading, lines, otherwise }) =>
    [heading, ...(lines.length ? lines.map(lineAsText) : [otherwise])].filter(Boolean).join("\n"),
  );
  return text ?? [`${isolated(from)}: ${title}\n${about}`, ...parts].join("\n\n");
}
