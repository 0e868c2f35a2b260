import { GamePromise } from './game-promise.ts';
import { NUMBERS, refuse } from './refusals.ts';
import { World } from './world.ts';

// prettier-ignore
const OPTIONS = [
  'style', 'useGrouping', 'minimumIntegerDigits', 'minimumFractionDigits', 'maximumFractionDigits',
];

/** The grader has no `Intl`, and a browser's depends on the player's language. */
class NumberFormat {
  readonly format: (value: number) => string;

  constructor(locale: string | string[] = 'en-US', options: Intl.NumberFormatOptions = {}) {
    if (!/^(en(-US)?)?$/i.test(String(locale))) refuse(String(locale), NUMBERS);
    const { style = 'decimal', useGrouping = true, minimumIntegerDigits = 1 } = options;
    const other = ['decimal', 'percent'].includes(style)
      ? Object.keys(options).find((name) => !OPTIONS.includes(name))
      : style;
    if (other) refuse(other, NUMBERS);
    const [shift, unit] = style === 'percent' ? [2, '%'] : [0, ''];
    const { minimumFractionDigits: fewest = 0 } = options;
    const { maximumFractionDigits: most = Math.max(fewest, shift ? 0 : 3) } = options;

    this.format = (given) => {
      const value = Number(given);
      const sign = value < 0 || Object.is(value, -0) ? '-' : '';
      if (!Number.isFinite(value)) return `${sign}${Number.isNaN(value) ? 'NaN' : '∞'}${unit}`;
      // Moving the point in the text rounds 1.005 up, as a person would. Multiplying would not.
      const [mantissa, exponent] = Math.abs(value).toExponential().split('e');
      const units = Math.round(Number(`${mantissa}e${Number(exponent) + shift + most}`));
      const digits = String(BigInt(units)).padStart(most + minimumIntegerDigits, '0');
      const whole = digits.slice(0, digits.length - most);
      const fraction = digits.slice(whole.length).replace(/0+$/, '').padEnd(fewest, '0');
      const grouped = useGrouping ? whole.replaceAll(/\B(?=(\d{3})+$)/g, ',') : whole;
      return `${sign}${grouped}${fraction && '.'}${fraction}${unit}`;
    };
  }
}

/** The globals that a game finds as they are, in a page and in the grader. */
export const JAVASCRIPT_GLOBALS: ReadonlySet<string> = new Set(
  `undefined NaN Infinity Object Function Array Number Boolean String Symbol BigInt Math JSON Date
  RegExp Map Set WeakMap WeakSet WeakRef FinalizationRegistry Proxy Reflect Iterator Error
  AggregateError EvalError RangeError ReferenceError SyntaxError TypeError URIError ArrayBuffer
  DataView Int8Array Uint8Array Uint8ClampedArray Int16Array Uint16Array Int32Array Uint32Array
  BigInt64Array BigUint64Array Float32Array Float64Array parseInt parseFloat isNaN isFinite eval
  decodeURI decodeURIComponent encodeURI encodeURIComponent escape unescape console
  structuredClone`.split(/\s+/),
);

/** What a game gets in place of the browser's own. */
export const GAME_GLOBALS = {
  Promise: GamePromise,
  performance: { now: (): number => World.active.elapsedMs },
  Intl: new Proxy(
    // It may be called without `new`.
    { NumberFormat: new Proxy(NumberFormat, { apply: (type, _, values) => new type(...values) }) },
    {
      get: (members, name) =>
        typeof name === 'symbol' || name in members
          ? Reflect.get(members, name)
          : refuse(`Intl.${name}`, NUMBERS),
    },
  ),
};

export function toLocaleString(this: number, ...values: never[]): string {
  return new NumberFormat(...values).format(this);
}

/** Makes `Math.random()` and a number's `toLocaleString()` ask the world, while a game runs. */
export function followWorlds(): void {
  const { random } = Math;
  Math.random = () => World.current?.chance.next() ?? random();

  const outside = Reflect.get(Number.prototype, 'toLocaleString');
  Number.prototype.toLocaleString = function (this: number, ...values: never[]) {
    return Reflect.apply(World.current ? toLocaleString : outside, this, values);
  };
}
