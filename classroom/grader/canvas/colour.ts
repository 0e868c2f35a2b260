/** The CSS colour for the arguments of p5's `fill`, `stroke` or `background`. */
export function cssColour(values: readonly unknown[]): string {
  const [first] = values;
  if (Array.isArray(first)) return cssColour(first);
  if (typeof first === 'string') return first.trim().toLowerCase();
  const numbers = values.filter((value) => typeof value === 'number');
  const [red = 255, green = red, blue = red, opacity = 255] =
    numbers.length > 2 ? numbers : [numbers[0], undefined, undefined, numbers[1]];
  return `rgba(${red},${green},${blue},${opacity / 255})`;
}

/** From 0 (invisible) to 1 (hides what is behind it). */
export function opacityOf(colour: string): number {
  if (colour === 'transparent') return 0;
  if (colour.startsWith('#')) {
    if (colour.length === 5) return parseInt(colour.slice(4), 16) / 15;
    return colour.length === 9 ? parseInt(colour.slice(7), 16) / 255 : 1;
  }
  const alpha = /^\w{3}a\(.*,([^,]*)\)$/.exec(colour)?.[1];
  return alpha === undefined ? 1 : Math.min(1, Math.max(0, parseFloat(alpha)));
}
