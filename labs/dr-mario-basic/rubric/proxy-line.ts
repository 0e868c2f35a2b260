import { expect } from 'chai';
import {
  dependsOn,
  evidence,
  expectEvidence,
  hint,
  line,
  taughtIn,
  orFailure,
  tier,
} from '#rubric';
import { KEYS } from '../contract.ts';
import { LONGEST_MS, open, type Driver, type Scene } from './driver.ts';
import { tryToBegin, waitForNextPill } from './pattern-play.ts';

/** The first pill stops on these, or else on the floor. */
const SCENE: Scene = { board: '4 ...rb...', pills: ['YY', 'BR', 'YB'] };

/** Says where the pill is after each of some keys, and then some time. */
function steer(game: Driver): unknown[] {
  const places = [KEYS.right, KEYS.left, KEYS.left].map((key) => {
    game.tap(key);
    return game.pill;
  });
  game.wait(LONGEST_MS.row);
  return [...places, game.pill];
}

/** It has its place among the lines of landing, since it counts towards their tier. */
export function proxyLine(): void {
  line('proxy', 6, 'The Proxy pattern makes that hand-over', () => {
    taughtIn('lesson-07-proxy');
    tier('C+');
    hint(
      'Make one subclass of BaseProxy and one instance of it. Send the steering keys to it, and call setSubject() with each new pill.',
    );

    it('needs setSubject() of the same proxy for the second pill', () => {
      const game = open({ ...SCENE, watch: true });
      tryToBegin(game);
      expect(waitForNextPill(game), 'A second pill should come after the first').to.equal(true);
      const { columns } = game;
      const isSteered = [KEYS.right, KEYS.left].some((key) => {
        orFailure(() => game.tap(key));
        return String(game.columns) !== String(columns);
      });
      const subjects = evidence().filter(({ kind }) => kind === 'proxy-subject-set');
      const isHandedOver = subjects.some((a) =>
        subjects.some((b) => a.owner === b.owner && a.item !== b.item),
      );

      const matters = dependsOn({ base: 'BaseProxy', method: 'setSubject' }, (switchOff) => {
        const other = open(SCENE);
        tryToBegin(other);
        switchOff();
        return [waitForNextPill(other), orFailure(() => steer(other))];
      });
      if (matters && isHandedOver) return;
      expect(isSteered, 'The keys should move the second pill').to.equal(true);
      expectEvidence(
        matters,
        'the second pill moves just the same when setSubject() does nothing.',
      );
      expectEvidence(isHandedOver, 'it was not one and the same proxy that got each new pill.');
    });
  });
}
