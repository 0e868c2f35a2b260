import { toLocaleString } from '../../../../framework/machinery/p5/globals.ts';
import { World } from '../../../../framework/machinery/p5/world.ts';

const START_MS = Date.UTC(2030, 0, 1, 12);
const MS_PER_MINUTE = 60_000;

/** Makes chance, time, the time zone and the language the same on every run and every machine. */
export function fixClockAndChance(): void {
  Math.random = () => World.active.chance.next();
  Number.prototype.toLocaleString = toLocaleString;

  const RealDate = Date;
  const methods: Record<string, (this: Date) => number> = Object(Date.prototype);
  const hostOffset = methods.getTimezoneOffset;
  const now = (): number => START_MS + Math.round(World.active.elapsedMs);
  const parse = (text: string): number => {
    const ms = RealDate.parse(text);
    const hasZone = /^\d{4}(-\d\d){0,2}$|Z$|GMT|UTC|:\d\d(\.\d+)? ?[+-]\d\d:?\d\d$/.test(text);
    return hasZone ? ms : ms - (hostOffset?.call(new RealDate(ms)) ?? 0) * MS_PER_MINUTE;
  };
  const timeOf = (values: unknown[]): unknown => {
    if (values.length > 1) return Reflect.apply(RealDate.UTC, RealDate, values);
    if (values.length === 0) return now();
    return typeof values[0] === 'string' ? parse(values[0]) : values[0];
  };

  globalThis.Date = new Proxy(RealDate, {
    construct: (_, values, type) => Reflect.construct(RealDate, [timeOf(values)], type),
    apply: () => new RealDate(now()).toUTCString(),
    get: (_, key) => (key === 'now' ? now : key === 'parse' ? parse : Reflect.get(RealDate, key)),
  });
  for (const name of Object.getOwnPropertyNames(methods)) {
    const utc = /^to(Locale)?(Date|Time)?String$/.test(name)
      ? methods.toUTCString
      : methods[name.replace(/^(get|set)(?!UTC)/, '$1UTC')];
    if (utc) methods[name] = utc;
  }
  Object.assign(methods, { constructor: Date, getTimezoneOffset: () => 0 });
}
