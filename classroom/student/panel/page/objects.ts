import { html, nothing, type TemplateResult } from 'lit-html';
import type { World } from '#sketch';
import { classesOf, reachableFrom, type Place } from '../../../site/diagram-pages/live-objects.ts';
import { focusGame, runningGames, setFrozen, stepGames } from './game.ts';
import { classNameOf, ObjectTree } from './object-tree.ts';
import type { Context } from './tab.ts';

const TICKS_A_SECOND = 60;

const trees = new WeakMap<World, ObjectTree>();

export function objectsView({ redraw }: Context): TemplateResult {
  const worlds = runningGames().map(({ sketch }) => sketch.world);
  const [first] = worlds;
  if (!first) {
    return html`<p>No game is running on this page. When one is, its objects show here.</p>`;
  }

  const { isFrozen } = arcadePanel;
  const toggle = (): void => {
    setFrozen(!isFrozen);
    if (isFrozen) focusGame();
    redraw();
  };
  const step = (ticks: number): void => {
    stepGames(ticks);
    redraw();
  };
  return html`<div class="row clock">
      <button class="primary" @click=${toggle}>${isFrozen ? 'Play on' : 'Freeze'}</button>
      <button @click=${() => step(1)}>Step one tick</button>
      <button @click=${() => step(TICKS_A_SECOND)}>Step a second</button>
      <span class="muted">${isFrozen ? 'Frozen at tick' : 'Tick'} ${first.steps}</span>
    </div>
    ${isFrozen ? html`<p class="muted">Keys and clicks still reach the game. What has just changed is marked.</p>` : nothing}
    ${worlds.map((world, index) => gameView(world, worlds.length > 1 ? index + 1 : 0, redraw))}`;
}

function gameView(world: World, number: number, redraw: () => void): TemplateResult {
  const tree = trees.get(world) ?? new ObjectTree(world, redraw);
  trees.set(world, tree);
  const objects = reachableFrom(Object(world.game));
  const rowsOf = (base: string, field: string): unknown[] =>
    [...objects]
      .filter(([object]) => classesOf(object).includes(base))
      .map(([object, place]) => {
        const label = base === 'BaseProxy' ? tree.nameOf(object) : ownerOf(place, tree);
        return tree.row(`${number}${place.path}>`, label, () => Reflect.get(object, field));
      });
  const byClass = new Map<string, object[]>();
  for (const object of objects.keys()) {
    const name = classNameOf(object);
    if (name === 'Object' || Reflect.get(globalThis, name) === object.constructor) continue;
    if (!byClass.has(name)) byClass.set(name, []);
    byClass.get(name)?.push(object);
  }
  const section = (title: string, rows: unknown[]): unknown =>
    rows.length > 0
      ? html`<h3>${title}</h3>
          <ul class="tree">
            ${rows}
          </ul>`
      : nothing;
  return html`<h2 class=${number ? '' : 'unseen'}>Game ${number || nothing}</h2>
    ${section('Current states', rowsOf('StateMachine', 'state'))}
    ${section('Proxies and their subjects', rowsOf('BaseProxy', 'target'))}
    ${section('The game, and what the rubric sees of it', [
      tree.row(`${number}game`, 'game', () => world.game, true),
      tree.row(`${number}snapshot`, 'snapshot()', () => world.game?.snapshot(), true),
    ])}
    ${section(
      'All objects, by class',
      [...byClass]
        .toSorted(([a], [b]) => a.localeCompare(b))
        .map(([name, all]) => tree.group(`${number}class ${name}`, name, all)),
    )}`;
}

/** Like `PlayerSession #2.states`. */
function ownerOf({ holder, field }: Place, tree: ObjectTree): string {
  return holder ? `${tree.nameOf(holder)}.${field}` : 'game';
}
