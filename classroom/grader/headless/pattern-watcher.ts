import type { Input } from '../../../framework/game/input.ts';
import { BaseIterator } from '../../../framework/patterns/base-iterator.ts';
import { BaseProxy } from '../../../framework/patterns/base-proxy.ts';
import { StateMachine } from '../../../framework/patterns/state-machine.ts';
import { Circle } from '../../../framework/shapes/circle.ts';
import { Rectangle } from '../../../framework/shapes/rectangle.ts';
import { ShapeContainer } from '../../../framework/shapes/shape-container.ts';
import { Square } from '../../../framework/shapes/square.ts';
import { patchMethod } from './patch-method.ts';

export interface PatternEvent {
  readonly kind:
    | 'state-entered'
    | 'state-input'
    | 'proxy-subject-set'
    | 'proxy-subject-read'
    | 'iterator-next'
    | 'own-shape-drawn'
    | 'own-shape-removed';
  /** The state machine, proxy, iterator or container. */
  readonly owner: object;
  /** The state, subject or shape. */
  readonly item?: unknown;
  /** A state's name. */
  readonly name?: string;
}

interface AnyState {
  readonly name: string;
  handle(input: Input): void;
}

/**
 * Reports each use of the pattern base classes, by wrapping their methods from outside. Call it
 * before the game is made. It returns a function that puts the methods back.
 */
export function watchPatterns(report: (event: PatternEvent) => void): () => void {
  const restorers = [watchStates(report)];

  /** Runs `after` whenever a method or getter has run. */
  function wrap<Self>(
    holder: object,
    member: string,
    after: (self: Self, argument: unknown, result: unknown) => void,
  ): void {
    const undo = patchMethod(holder, member, (original) => {
      return function (...values) {
        const result = original.apply(this, values);
        after(this as Self, values[0], result);
        return result;
      };
    });
    restorers.push(undo);
  }

  wrap<object>(BaseProxy.prototype, 'setSubject', (owner, item) => {
    if (item !== undefined) report({ kind: 'proxy-subject-set', owner, item });
  });
  wrap<object>(BaseProxy.prototype, 'subject', (owner, _, item) => {
    report({ kind: 'proxy-subject-read', owner, item });
  });
  wrap<object>(BaseIterator.prototype, 'next', (owner) => {
    report({ kind: 'iterator-next', owner });
  });
  wrap<ShapeContainer>(ShapeContainer.prototype, 'draw', (owner) => {
    for (const item of owner) if (isOwn(item)) report({ kind: 'own-shape-drawn', owner, item });
  });
  wrap<object>(ShapeContainer.prototype, 'removeSelected', (owner, _, removed) => {
    for (const item of Array.isArray(removed) ? removed : []) {
      if (isOwn(item)) report({ kind: 'own-shape-removed', owner, item });
    }
  });

  return () => restorers.forEach((restore) => restore());
}

function watchStates(report: (event: PatternEvent) => void): () => void {
  const machines = new WeakMap<object, object>();

  // Subclasses override `handle`, so it is wrapped on each state and not on the base class.
  function watchInput(state: AnyState): void {
    const handle = state.handle.bind(state);
    state.handle = (...values) => {
      const owner = machines.get(state) ?? state;
      report({ kind: 'state-input', owner, item: state, name: state.name });
      return handle(...values);
    };
  }

  return StateMachine.addListener((state, machine) => {
    if (!machines.has(state)) watchInput(state);
    machines.set(state, machine);
    report({ kind: 'state-entered', owner: machine, item: state, name: state.name });
  });
}

function isOwn(shape: object): boolean {
  return ![Circle, Rectangle, Square].some((given) => shape.constructor === given);
}
