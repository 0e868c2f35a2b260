import { expect } from 'chai';
import { letPass } from '../support/game-clock.ts';
import { KeyboardPlayer, saveText, TouchPlayer } from './binario-game-players.ts';
import { codeIn, nearlyDone, useBinario } from './binario-game-site.ts';

// The rest of the game's features are in binario-game.sweep.ts.
describe('Binario in a browser', () => {
  const { visit } = useBinario();

  for (const Player of [TouchPlayer, KeyboardPlayer]) {
    it(`takes a ${Player.name} through a hint, a win, its rewards and an unlock`, async () => {
      const stored = saveText(
        { experience: 20, gems: 21 },
        { bookmarks: [nearlyDone(codeIn('first-steps'), 3)] },
      );
      const player = await visit(Player, '', { stored, reducedMotion: 'no-preference' });
      for (const name of ['Campaigns', 'Traditional', 'First Steps']) await player.choose(name);
      await player.reach('levels');
      expect(await player.page.locator('a.level').count()).to.equal(3);
      await player.choose(/^1 6 × 6/);
      await player.reach('playing');
      expect((await player.game()).cannons).to.deep.equal({ pace: 'still', fired: 0, flying: 0 });

      await player.choose('Hint');
      await player.see(/Row \d, column \d is [XO]: .*(three in a run|already has)/);
      await player.moment();
      expect((await player.board()).spotlight.because.length).to.be.at.least(2);
      expect((await player.saved()).progress.gems).to.equal(18);

      await player.finish();
      await letPass(player.page, 2500);
      for (const words of [/Solved in 1:\d\d/, '+9 XP', '+2', 'Level up!', '4 / 50 XP']) {
        await player.see(words);
      }
      await player.choose('Next puzzle');
      await player.see('First Steps 2');
      await player.choose('Back');
      await player.reach('levels');
      expect(await player.page.locator('a.level').count()).to.equal(4);
      expect(await player.page.locator('a.level').first().textContent()).to.match(
        /Best time\s*1:\d\d/,
      );
      await player.see('4%');

      await player.choose('Back');
      await player.see('Needs level 3 and 15 more gems');
      await player.choose('Second Thoughts');
      await player.choose('Unlock');
      await player.reach('levels');
      expect((await player.saved()).progress).to.deep.include({
        experience: 29,
        gems: 0,
        unlocked: ['second-thoughts'],
      });
    });
  }
});
