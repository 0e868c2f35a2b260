import type { Input } from '../../game/input.ts';
import type { Point } from '../../shapes/point.ts';

// prettier-ignore
const KEY_CODES: Readonly<Record<string, number>> = {
  Backspace: 8, Tab: 9, Enter: 13, NumpadEnter: 13, ShiftLeft: 16, ShiftRight: 16, ControlLeft: 17,
  ControlRight: 17, AltLeft: 18, AltRight: 18, Escape: 27, Space: 32, PageUp: 33, PageDown: 34,
  End: 35, Home: 36, ArrowLeft: 37, ArrowUp: 38, ArrowRight: 39, ArrowDown: 40, Delete: 46,
  Semicolon: 186, Equal: 187, Comma: 188, Minus: 189, Period: 190, Slash: 191,
};
// prettier-ignore
const SIGNS: Readonly<Record<string, string>> = {
  Space: ' ', Semicolon: ';', Equal: '=', Comma: ',', Minus: '-', Period: '.', Slash: '/',
};
const MOUSE = 'mouse';

/** The keys and the mouse as p5's variables tell of them, worked out from a game's input. */
export class InputState {
  mouse: Point = { x: 0, y: 0 };
  /** Where the mouse was one tick earlier. */
  earlierMouse = this.mouse;
  mouseButton = 'left';
  private mouseAtTick = this.mouse;
  private latestKey = '';
  private readonly held = new Set<string>();
  /** A tap that is over before the next tick still counts as held during that tick. */
  private tapped: string[] = [];
  private isTicking = false;

  get key(): string {
    const character = characterOf(this.latestKey);
    if (character === undefined) return this.latestKey.replace(/(?<!Arrow)(Left|Right)$/, '');
    return this.isKeyDown(16) ? character : character.toLowerCase();
  }

  get keyCode(): number {
    return keyCodeOf(this.latestKey);
  }

  get isAnyKeyDown(): boolean {
    return this.down().some((name) => name !== MOUSE);
  }

  get isMouseDown(): boolean {
    return this.down().includes(MOUSE);
  }

  isKeyDown(key: number | string): boolean {
    const wanted = typeof key === 'string' && key.length === 1 ? key.toUpperCase() : key;
    const namesOf = (name: string): unknown[] => [name, characterOf(name) ?? name, keyCodeOf(name)];
    return this.down().some((name) => name !== MOUSE && namesOf(name).includes(wanted));
  }

  follow(input: Input): void {
    if (input.type === 'control') return;
    const name = 'key' in input ? input.key : MOUSE;
    if ('x' in input) this.mouse = { x: input.x, y: input.y };
    if (input.type === 'pointerDown') this.mouseButton = input.button ?? 'left';
    if (input.type === 'keyDown') this.latestKey = name;
    if (input.type === 'keyDown' || input.type === 'pointerDown') {
      this.held.add(name);
      this.tapped.push(name);
    } else if (input.type !== 'pointerMove') {
      this.held.delete(name);
    }
  }

  beginTick(): void {
    this.isTicking = true;
    this.earlierMouse = this.mouseAtTick;
    this.mouseAtTick = this.mouse;
  }

  endTick(): void {
    this.isTicking = false;
    this.tapped = [];
  }

  private down(): string[] {
    return this.isTicking ? [...this.held, ...this.tapped] : [...this.held];
  }
}

function characterOf(key: string): string | undefined {
  return SIGNS[key] ?? /^(?:Key|Digit)(.)$/.exec(key)?.[1];
}

function keyCodeOf(key: string): number {
  return KEY_CODES[key] ?? characterOf(key)?.charCodeAt(0) ?? 0;
}
