import { refuse } from './refusals.ts';

const OLDER_COLOURS =
  "p5 1 reads names, '#rrggbb', 'rgb()', 'hsl()' and 'hsb()'. Use one of those.";

/**
 * p5 1 takes any colour that it can't read for white. This turns `hsl(12.5 80% 50% / 40%)` into
 * the form that it can read, and refuses a function that it lacks, such as `oklch()`.
 */
export function readableColour(text: string): string {
  const [, name, values = ''] = /^\s*([a-z-]+)\((.*)\)\s*$/.exec(text.toLowerCase()) ?? [];
  if (name === undefined) return text;
  if (!/^(rgb|hsl|hsb)a?$/.test(name)) refuse(`${name}()`, OLDER_COLOURS);
  const [first = '', second = '', third = '', alpha = '1'] = values.trim().split(/[\s,/]+/);
  const whole = (part: string): number => Math.max(0, Math.round(parseFloat(part)));
  const opacity = Math.max(0, parseFloat(alpha) / (alpha.endsWith('%') ? 100 : 1)).toFixed(6);
  if (name.startsWith('rgb')) {
    const channels = [first, second, third].map((part) =>
      part.endsWith('%') ? part : whole(part),
    );
    return `rgba(${channels.join()},${opacity})`;
  }
  const hue = ((Math.round(parseFloat(first)) % 360) + 360) % 360;
  return `${name.slice(0, 3)}a(${hue},${parseFloat(second)}%,${parseFloat(third)}%,${opacity})`;
}
