import { World } from '../../../framework/machinery/p5/world.ts';
import type { Seen } from '../../../uml/viewer/live-states.ts';
import { classesOf, reachableFrom, type Place } from './live-objects.ts';

/** A machine that is asked for its state at each tick is at rest when this many have gone by. */
const IDLE_TICKS = 3;
const MAX_HISTORY = 20;

/** One of a game's state machines. No machine is ever told that its game has dropped it. */
export class FollowedMachine {
  world = World.current;
  /** Its first state, and then its latest ones, in order. */
  readonly history: Seen[] = [];
  private state: object = {};
  private askedAt = this.world?.steps ?? 0;
  /** In how many ticks in a row it has been asked. */
  private run = 0;
  private isTicked = false;
  private place?: Place;
  private hasLooked = false;

  constructor(private readonly machine: object) {
    const inherited: object = Object.getPrototypeOf(machine);
    Object.defineProperty(machine, 'current', {
      get: () => {
        this.noteUse();
        return Reflect.get(inherited, 'current', machine);
      },
    });
  }

  /** The game is asking for its state or, where it only asks now and then, still holds it. */
  isInUse(isNewest: boolean): boolean {
    const { world, machine } = this;
    if (!world?.game) return isNewest;
    const isFresh = world.steps - this.askedAt <= IDLE_TICKS;
    if (this.isTicked && (this.hasLooked || !isFresh)) return isFresh;
    const place = reachableFrom(world.game).get(machine);
    this.place = place ?? this.place;
    this.hasLooked = true;
    if (this.isTicked || place) return true;
    // One that was never found may be held by a function.
    return !this.place && isNewest;
  }

  enter(state: object): void {
    this.state = state;
    this.noteUse();
    if (this.history.push(this.now) > MAX_HISTORY) this.history.splice(1, 1);
  }

  get now(): Seen {
    const classes = classesOf(this.state);
    return { classes, name: this.nameOf(this.state) ?? classes[0] ?? '' };
  }

  /** What the object that holds it calls itself, like "Player 2". */
  get owner(): string | undefined {
    const { holder } = this.place ?? {};
    return holder && !('join' in holder) ? this.nameOf(holder) : undefined;
  }

  /** The way to its holder, from the last list on: `players[1]`. */
  get path(): string | undefined {
    const steps = this.place?.path.split('.').slice(1, -1);
    return steps?.findLast((step) => step.includes('[')) ?? steps?.at(-1);
  }

  private noteUse(): void {
    const { current } = World;
    if (!current) return;
    if (current.steps !== this.askedAt) {
      this.run = current.steps === this.askedAt + 1 ? this.run + 1 : 0;
    }
    this.isTicked ||= this.run > IDLE_TICKS;
    this.askedAt = current.steps;
    this.world = current;
  }

  /** A getter may work it out, and may throw. */
  private nameOf(object: object): string | undefined {
    try {
      const name: unknown = Reflect.get(object, 'name');
      return typeof name === 'string' && name !== '' ? name : undefined;
    } catch {
      return undefined;
    }
  }
}
