export type Pen = CanvasRenderingContext2D;

interface Lettering {
  font: string;
  ink: string;
  align?: CanvasTextAlign;
  /** It is cut short to this. */
  room?: number;
}

/** Gives the width that it took. */
export function write(pen: Pen, text: string, x: number, y: number, how: Lettering): number {
  const { font, ink, align = "left", room = Number.POSITIVE_INFINITY } = how;
  Object.assign(pen, { font, fillStyle: ink, textAlign: align, textBaseline: "middle" });
  const letters = [...text];
  let shown = text;
  while (letters.length > 1 && pen.measureText(shown).width > room) {
    letters.pop();
    shown = `${letters.join("").trimEnd()}…`;
  }
  pen.fillText(shown, x, y);
  return pen.measureText(shown).width;
}

/** Canvas has no letter-spacing in older browsers. Scripts whose letters join are left alone. */
export function spaced(text: string): string {
  return /^[ -\u052f’]*$/.test(text) ? [...text.toUpperCase()].join("\u200a\u200a") : text;
}

export function box(pen: Pen, x: number, y: number, width: number, height: number, radius: number) {
  const [right, bottom] = [x + width, y + height];
  pen.beginPath();
  pen.moveTo(x + radius, y);
  pen.arcTo(right, y, right, bottom, radius);
  pen.arcTo(right, bottom, x, bottom, radius);
  pen.arcTo(x, bottom, x, y, radius);
  pen.arcTo(x, y, right, y, radius);
}

export function stroke(pen: Pen, ink: string, width: number) {
  Object.assign(pen, { strokeStyle: ink, lineWidth: width });
  pen.stroke();
}

export function rule(pen: Pen, from: number, to: number, y: number, ink: string, width = 2) {
  pen.beginPath();
  pen.moveTo(from, y);
  pen.lineTo(to, y);
  stroke(pen, ink, width);
}

/** The largest size of bold type, between two, at which the text fits. */
export function sizeToFit(
  pen: Pen,
  text: string,
  family: string,
  [least, most]: [number, number],
  room: number,
): number {
  pen.font = `600 ${most}px ${family}`;
  return Math.max(least, Math.floor(most * Math.min(1, room / pen.measureText(text).width)));
}
