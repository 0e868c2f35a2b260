import { html, nothing, type TemplateResult } from 'lit-html';
import type { World } from '#sketch';
import { classesOf, fieldsOf, isOpaque } from '../../../site/diagram-pages/live-objects.ts';
import { memory, setFold } from './memory.ts';

const MAX_FIELDS = 200;
const MAX_TEXT_LENGTH = 200;
const PREVIEW_FIELDS = 4;
/** How long a change stays marked while the game runs. */
const MARKED_TICKS = 40;

export function classNameOf(object: object): string {
  return classesOf(object)[0] ?? 'Object';
}

/** Shows one game's values as rows that open, and marks each that has just changed. */
export class ObjectTree {
  private readonly numbers = new WeakMap<object, number>();
  private readonly counts = new Map<string, number>();
  /** What each row last showed, and the tick at which that changed. */
  private readonly seen = new Map<string, { text: string; changedAt: number }>();

  constructor(
    private readonly world: World,
    private readonly redraw: () => void,
  ) {}

  /** Like `Pill #3`. Two rows with the same name show one and the same object. */
  nameOf(object: object): string {
    const name = classNameOf(object);
    if (!this.numbers.has(object)) {
      this.counts.set(name, (this.counts.get(name) ?? 0) + 1);
      this.numbers.set(object, this.counts.get(name) ?? 0);
    }
    return `${name} #${this.numbers.get(object)}`;
  }

  /** `path` tells this row from all others, also after a reload. */
  row(path: string, label: string, read: () => unknown, isOpenAtFirst = false): TemplateResult {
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
    const isNew = steps - changedAt < (arcadePanel.isFrozen ? 1 : MARKED_TICKS);

    const words = html`<span class="field">${label}</span>
      ${isNew ? html`<mark>${text}</mark>` : html`<span class=${typeof value}>${text}</span>`}`;
    const object = isObject(value) && !isOpaque(value) ? value : undefined;
    if (!object) return html`<li class="leaf">${words}</li>`;
    return this.branch(path, words, () => this.rowsOf(path, object), isOpenAtFirst);
  }

  group(path: string, name: string, objects: readonly object[]): TemplateResult {
    const [first] = objects;
    const bases = first ? classesOf(first).slice(1, -1) : [];
    const words = html`<span class="object">${name}</span> × ${objects.length}
      ${bases.length > 0 ? html`<span class="muted">extends ${bases.join(', ')}</span>` : nothing}`;
    return this.branch(path, words, () =>
      limited(objects, (object, at) => this.row(`${path}.${at}`, '', () => object)),
    );
  }

  private branch(
    path: string,
    words: unknown,
    rows: () => unknown,
    atFirst = false,
  ): TemplateResult {
    const isOpen = memory.folds?.[path] ?? atFirst;
    const toggle = (): void => {
      setFold(path, !isOpen);
      this.redraw();
    };
    return html`<li>
      <button aria-expanded=${isOpen} @click=${toggle}>${words}</button>
      ${
        isOpen
          ? html`<ul>
              ${rows()}
            </ul>`
          : nothing
      }
    </li>`;
  }

  /** A getter runs the game's code, so it waits until it is asked for. */
  private rowsOf(path: string, object: object): unknown[] {
    const getter = (name: string): TemplateResult =>
      this.branch(
        `${path}.${name}`,
        html`<span class="muted">get</span> <span class="field">${name}</span>`,
        () => this.row(`${path}.${name}()`, 'gives', () => Reflect.get(object, name)),
      );
    return [
      limited(fieldsOf(object), ([name, value]) => this.row(`${path}.${name}`, name, () => value)),
      gettersOf(object).map(getter),
    ];
  }

  private textOf(value: unknown, withPreview = false): string {
    if (typeof value === 'string') return JSON.stringify(value.slice(0, MAX_TEXT_LENGTH));
    if (typeof value === 'function') return 'a function';
    if (typeof value === 'number') return String(Number(value.toFixed(4)));
    if (!isObject(value)) return String(value);
    if (isOpaque(value)) return classNameOf(value);
    const fields = fieldsOf(value);
    if (
      Array.isArray(value) ||
      value instanceof Map ||
      value instanceof Set ||
      ArrayBuffer.isView(value)
    ) {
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

function limited<Item>(
  items: readonly Item[],
  view: (item: Item, at: number) => unknown,
): unknown[] {
  const more = items.length - MAX_FIELDS;
  return [
    items.slice(0, MAX_FIELDS).map(view),
    more > 0 ? html`<li class="leaf muted">and ${more} more</li>` : nothing,
  ];
}

function gettersOf(object: object): string[] {
  if (
    Symbol.iterator in object &&
    /^\[object (?!Object)/.test(Object.prototype.toString.call(object))
  ) {
    return [];
  }
  const names = new Set<string>();
  for (
    let at: object | null = object;
    at && at !== Object.prototype;
    at = Object.getPrototypeOf(at)
  ) {
    for (const [name, member] of Object.entries(Object.getOwnPropertyDescriptors(at))) {
      if ('get' in member) names.add(name);
    }
  }
  return [...names];
}
