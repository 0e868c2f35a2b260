import type { World } from '#sketch';
import { groupBy } from '../../../../uml/graph.ts';
import {
  classesOf,
  fieldsOf,
  isOpaque,
  prototypesOf,
  reachableFrom,
  type Place,
} from '../../../site/diagram-pages/live-objects.ts';

const MAX_FIELDS = 200;
const MAX_TEXT_LENGTH = 200;
const PREVIEW_FIELDS = 4;
/** How long a change stays marked while the game runs. */
const MARKED_TICKS = 40;

/** Whether each row is open, by its path, where that is not as it began. */
export type Folds = Readonly<Record<string, boolean>>;

export interface Row {
  readonly label?: string;
  readonly text?: string;
  /** The type of its value. */
  readonly kind?: string;
  readonly isNew?: boolean;
  readonly note?: string;
  /** `path` tells it from all others, also after a reload. Only an open one has rows. */
  readonly fold?: { readonly path: string; readonly rows?: readonly Row[] };
}

export interface Section {
  readonly title: string;
  readonly rows: readonly Row[];
}

/** Describes one game's values as rows that open, and marks each that has just changed. */
export class ObjectTree {
  private readonly numbers = new WeakMap<object, number>();
  private readonly counts = new Map<string, number>();
  /** What each row last showed, and the tick at which that changed. */
  private readonly seen = new Map<string, { text: string; changedAt: number }>();
  private folds: Folds = {};
  private markedTicks = MARKED_TICKS;

  constructor(private readonly world: World) {}

  /** `number` tells this game from others on its page. */
  sections(number: number, folds: Folds, isFrozen: boolean): Section[] {
    this.folds = folds;
    this.markedTicks = isFrozen ? 1 : MARKED_TICKS;
    const { game } = this.world;
    const objects = reachableFrom(Object(game));
    const rowsOf = (base: string, field: string): Row[] =>
      [...objects]
        .filter(([object]) => classesOf(object).includes(base))
        .map(([object, place]) => {
          const label = base === 'BaseProxy' ? this.nameOf(object) : this.ownerOf(place);
          return this.row(`${number}${place.path}>`, label, () => Reflect.get(object, field));
        });
    const [states, proxies] = [rowsOf('StateMachine', 'state'), rowsOf('BaseProxy', 'target')];
    const own = [
      this.row(`${number}game`, 'game', () => game, true),
      this.row(`${number}snapshot`, 'snapshot()', () => game?.snapshot(), true),
    ];
    const groups = byClass(objects.keys()).map(([name, all]) =>
      this.group(`${number}class ${name}`, name, all),
    );
    return [
      { title: 'Current states', rows: states },
      { title: 'Proxies and their subjects', rows: proxies },
      { title: 'The game, and what the rubric sees of it', rows: own },
      { title: 'All objects, by class', rows: groups },
    ].filter(({ rows }) => rows.length > 0);
  }

  /** Like `PlayerSession #2.states`. */
  private ownerOf({ holder, field }: Place): string {
    return holder ? `${this.nameOf(holder)}.${field}` : 'game';
  }

  /** Like `Pill #3`. Two rows with the same name show one and the same object. */
  private nameOf(object: object): string {
    const name = classNameOf(object);
    if (!this.numbers.has(object)) {
      this.counts.set(name, (this.counts.get(name) ?? 0) + 1);
      this.numbers.set(object, this.counts.get(name) ?? 0);
    }
    return `${name} #${this.numbers.get(object)}`;
  }

  private row(path: string, label: string, read: () => unknown, isOpenAtFirst = false): Row {
    let value: unknown;
    let text: string;
    try {
      value = this.world.run(read);
      text = this.textOf(value, true);
    } catch (error) {
      [value, text] = [undefined, `It threw ${String(error)}`];
    }
    const { steps } = this.world;
    const before = this.seen.get(path) ?? { text, changedAt: -Infinity };
    const changedAt = before.text === text ? before.changedAt : steps;
    this.seen.set(path, { text, changedAt });
    const isNew = steps - changedAt < this.markedTicks;

    const object = isObject(value) && !isOpaque(value) ? value : undefined;
    const fold = object && this.fold(path, () => this.rowsOf(path, object), isOpenAtFirst);
    return { label, text, kind: typeof value, isNew, fold };
  }

  private group(path: string, name: string, objects: readonly object[]): Row {
    const [first] = objects;
    const bases = first ? classesOf(first).slice(1, -1) : [];
    const rows = (): Row[] =>
      limited(objects, (object, at) => this.row(`${path}.${at}`, '', () => object));
    const note = `× ${objects.length}${bases.length > 0 ? ` extends ${bases.join(', ')}` : ''}`;
    return { text: name, kind: 'object', note, fold: this.fold(path, rows) };
  }

  private fold(path: string, rows: () => Row[], atFirst = false): Row['fold'] {
    return { path, rows: (this.folds[path] ?? atFirst) ? rows() : undefined };
  }

  /** A getter runs the game's code, so it waits until it is asked for. */
  private rowsOf(path: string, object: object): Row[] {
    const getter = (name: string): Row => ({
      label: `get ${name}`,
      fold: this.fold(`${path}.${name}`, () => [
        this.row(`${path}.${name}()`, 'gives', () => Reflect.get(object, name)),
      ]),
    });
    return [
      ...limited(fieldsOf(object), ([name, value]) =>
        this.row(`${path}.${name}`, name, () => value),
      ),
      ...gettersOf(object).map(getter),
    ];
  }

  private textOf(value: unknown, withPreview = false): string {
    if (typeof value === 'string') return JSON.stringify(value.slice(0, MAX_TEXT_LENGTH));
    if (typeof value === 'function') return 'a function';
    if (typeof value === 'number') {
      return String(Number(Math.abs(value) < 1 ? value.toPrecision(4) : value.toFixed(4)));
    }
    if (!isObject(value)) return String(value);
    if (isOpaque(value)) return classNameOf(value);
    const fields = fieldsOf(value);
    if (isCollection(value)) {
      const size: unknown = Reflect.get(value, 'length') ?? Reflect.get(value, 'size');
      const items = fields.slice(0, 2 * PREVIEW_FIELDS).map(([, item]) => item);
      const isPlain =
        withPreview && Array.isArray(value) && items.length === size && !items.some(isObject);
      return isPlain
        ? `[${items.map((item) => this.textOf(item)).join(', ')}]`
        : `${classNameOf(value)} of ${String(size)}`;
    }
    const name = classNameOf(value) === 'Object' ? '' : this.nameOf(value);
    const simple = fields.filter(([, each]) => !isObject(each) && typeof each !== 'function');
    const shown = withPreview ? simple.slice(0, PREVIEW_FIELDS) : [];
    const preview = shown.map(([field, each]) => `${field}: ${this.textOf(each)}`);
    if (name && preview.length === 0) return name;
    return `${name} { ${[...preview, ...(fields.length > shown.length ? ['…'] : [])].join(', ')}\u00a0}`.trim();
  }
}

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

function isCollection(object: object): boolean {
  return [Array, Map, Set].some((kind) => object instanceof kind) || ArrayBuffer.isView(object);
}

function classNameOf(object: object): string {
  return classesOf(object)[0] ?? 'Object';
}

/** Those of the game's own classes, in the order of their names. */
function byClass(objects: Iterable<object>): [string, object[]][] {
  const own = [...objects].filter((object) => {
    const name = classNameOf(object);
    return name !== 'Object' && Reflect.get(globalThis, name) !== object.constructor;
  });
  return [...groupBy(own, classNameOf)].toSorted(([a], [b]) => a.localeCompare(b));
}

function limited<Item>(items: readonly Item[], rowOf: (item: Item, at: number) => Row): Row[] {
  const more = items.length - MAX_FIELDS;
  const rows = items.slice(0, MAX_FIELDS).map(rowOf);
  return more > 0 ? [...rows, { note: `and ${more} more` }] : rows;
}

/** Those of the language's own collections, such as `size`, tell nothing new. */
function gettersOf(object: object): string[] {
  if (isCollection(object)) return [];
  const getters = [object, ...prototypesOf(object)]
    .filter((holder) => holder !== Object.prototype)
    .flatMap((holder) => Object.entries(Object.getOwnPropertyDescriptors(holder)))
    .filter(([, member]) => 'get' in member);
  return [...new Set(getters.map(([name]) => name))];
}
