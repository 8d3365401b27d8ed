/** The names in a typed or pasted list: one a line, or with commas. */
export const namesIn = (text: string): string[] =>
  text
    .split(/[\n,]/)
    .map((name) => name.trim())
    .filter(Boolean);
