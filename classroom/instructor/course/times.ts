import { DateTime, Duration, IANAZone } from 'luxon';
import { UserError } from '../../project/user-error.ts';

export interface Deadline {
  /** Its last millisecond. */
  readonly time: number;
  /** Where times that have no zone of their own are read. */
  readonly zone: string;
}

const DATES = [
  'yyyy-M-d',
  'yyyy/M/d',
  'd.M.yyyy',
  'M/d/yyyy',
  'd/M/yyyy',
  ...['MMM', 'MMMM'].flatMap((month) => [`d ${month} yyyy`, `${month} d yyyy`, `d-${month}-yyyy`]),
];
/** A deadline includes the whole of the last unit that it names. */
const TIMES = [
  ['', 'day'],
  [' H:mm', 'minute'],
  [' h:mm a', 'minute'],
  [' H:mm:ss', 'second'],
  [' h:mm:ss a', 'second'],
] as const;
const ZONE_NAME = /[ []([a-z]+\/[\w/+-]+|UTC)\]?$/i;
const OFFSET = /(?<=:\d\d) ?(Z|[+-]\d\d(:?\d\d)?)$/i;

export function ownZone(): string {
  return DateTime.local().zoneName;
}

/** What a clock on the wall showed, with no zone. It is `undefined` if the text has another form. */
function wallTime(text: string, format: string): DateTime<true> | undefined {
  const time = DateTime.fromFormat(text, format, { zone: 'utc', locale: 'en-US' });
  return time.isValid ? time : undefined;
}

/** The same as an ISO time, which has no zone either. */
export function stampOf(text: string, format: string): string | undefined {
  return wallTime(text, format)?.toFormat("yyyy-MM-dd'T'HH:mm:ss");
}

/** The moments at which a zone's clocks showed this. When they change, there may be two, or none. */
function momentsOf(wall: DateTime, zone: string): number[] {
  return wall
    .setZone(zone, { keepLocalTime: true })
    .getPossibleOffsets()
    .filter((each) => each.toFormat('d H:m') === wall.toFormat('d H:m'))
    .map((each) => each.toMillis())
    .toSorted((a, b) => a - b);
}

/** Throws unless the text names one moment. `where` begins the message. */
export function readDeadline(text: string, where: string, usualZone = ownZone()): Deadline {
  const refuse = (problem: string): UserError => new UserError(`${where}: "${text}" ${problem}`);
  const spaced = text.replaceAll(/[\s,]+/g, ' ').trim();
  const zone = ZONE_NAME.exec(spaced)?.[1] ?? usualZone;
  if (zone !== usualZone && !IANAZone.isValidZone(zone)) {
    throw refuse('has an unknown zone. Name one like America/New_York.');
  }
  const timed = spaced.replace(ZONE_NAME, '').replace(/(?<=:\d\d:\d\d)\.\d+/, '');
  const offset = OFFSET.exec(timed.trim())?.[1]?.replace(/^Z$/i, '+00');
  const bare = timed
    .trim()
    .replace(OFFSET, '')
    .replace(/(?<=\d)T(?=\d)/i, ' ')
    .replace(/(?<=\d)(?=[ap]m$)/i, ' ');

  const [wall, ...others] = DATES.flatMap((date) =>
    TIMES.flatMap(([time, unit]) => wallTime(bare, date + time)?.endOf(unit) ?? []),
  );
  if (!wall) throw refuse('is no date and time. Write one like 2027-03-05 23:59.');
  if (others.some((other) => !other.equals(wall))) {
    throw refuse('may have the day or the month first. Write it like 2027-03-05 23:59.');
  }
  const fixed = offset && `UTC${offset.replace(/^([+-]\d\d)(\d\d)$/, '$1:$2')}`;
  const [time, second] = momentsOf(wall, fixed ?? zone);
  if (time !== undefined && second === undefined) return { time, zone };
  throw refuse(
    `comes ${time ? 'twice' : 'at no moment'} in ${zone}, as the clocks change. Add its offset, like -05:00.`,
  );
}

/** In ISO 8601, to the second, with the zone's offset. */
export function timeText(time: number, zone: string): string {
  return DateTime.fromMillis(time, { zone }).toFormat("yyyy-MM-dd'T'HH:mm:ssZZ", { locale: 'en' });
}

export function timeInWords(time: number, zone: string): string {
  return DateTime.fromMillis(time, { zone }).toFormat('ccc d MMM yyyy, HH:mm:ss ZZZZ', {
    locale: 'en-US',
  });
}

/** Rounded up to a minute, so that a second past a whole day doesn't read as just a day. */
export function durationInWords(ms: number): string {
  return Duration.fromObject({ minutes: Math.ceil(ms / 60_000) }, { locale: 'en-US' })
    .shiftTo('days', 'hours', 'minutes')
    .toHuman({ showZeros: false });
}

/** For an ISO time, which may have no zone. */
export function momentsAt(stamp: string, zone: string): number[] {
  const wall = DateTime.fromISO(stamp, { zone: 'utc' });
  const moments = stamp.endsWith('Z') ? [wall.toMillis()] : momentsOf(wall, zone);
  return moments.length > 0 ? moments : [DateTime.fromISO(stamp, { zone }).toMillis()];
}
