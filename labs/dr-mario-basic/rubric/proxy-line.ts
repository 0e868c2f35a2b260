import { expect } from 'chai';
import { evidence, expectEvidence, hint, line, tier } from '#rubric';
import { KEYS } from '../contract.ts';
import { FAR_VIRUS, start } from './driver.ts';

/** It has its place among the lines of landing, since it counts towards their tier. */
export function proxyLine(): void {
  line('proxy', 6, 'The Proxy pattern makes that hand-over', () => {
    tier('C+');
    hint(
      'Make one subclass of BaseProxy and one instance of it. Send the steering keys to it, and call setSubject() with each new pill.',
    );

    it('steers each new pill through the same proxy', () => {
      const game = start({ board: FAR_VIRUS, pills: ['RY', 'BR', 'YB'], watch: true });
      // The two pills land side by side, so this needs no stacking.
      const handOvers = [KEYS.right, KEYS.left].map((key) => {
        evidence();
        game.playPill();
        const handed = evidence().filter(({ kind }) => kind === 'proxy-subject-set');
        const { columns } = game;
        game.tap(key, 2);
        expect(game.columns, 'The new pill should be steered').not.to.deep.equal(columns);
        const read = evidence().filter(
          ({ kind, during }) => kind === 'proxy-subject-read' && during === 'handle',
        );
        return {
          handed,
          used: handed.filter(({ owner, item }) =>
            read.some((event) => event.owner === owner && event.item === item),
          ),
        };
      });

      expectEvidence(
        handOvers.every(({ handed }) => handed.length > 0),
        'no proxy was given a new subject after a landing.',
      );
      expectEvidence(
        handOvers.every(({ used }) => used.length > 0),
        "the proxy's subject was not read while handle() had a steering key.",
      );
      const [first = [], second = []] = handOvers.map(({ used }) => used);
      expectEvidence(
        first.some((a) => second.some((b) => a.owner === b.owner && a.item !== b.item)),
        'it was not one and the same proxy that got each new pill.',
      );
    });
  });
}
