import { join } from 'node:path';
import { expect } from 'chai';
import { filesUnder } from '../../../classroom/project/files.ts';
import { ROOT } from '../../support/arcade.ts';
import { gradeFiles, lostLines } from '../../support/grading.ts';
import { describeVariants, gradeVariant } from '../../support/looks.ts';
import { runs } from '../../support/release.ts';

const LAB = 'dr-mario-extra';

function filesOf(game) {
  const folder = join(ROOT, 'test/fixtures/games/extra', game);
  return new Map(['dr-mario-basic', LAB].flatMap((lab) => [...filesUnder(join(folder, lab), lab)]));
}

const HEARTS = "words(g, '❤️'.repeat(guy.lives), left + 190, 30, 18, 'red');";
const PILL = 'of halves(guy)) drawThing(g, t,';
const HALF = /g\.stroke\(PAINT\[t\.colour\]\);[^]*?x \+ 2, y\);/;
const SCORE = 'String(guy.score)';
const DROP = 'guy.wait >= 60) go';
const BACKGROUND = "g.background('mintcream');";
const STARS = [
  BACKGROUND,
  `${BACKGROUND} g.noStroke(); g.fill('silver'); for (let n = 0; n < 40; n++) g.circle((n * 97 + frames) % 560, (n * 53) % 580, 9);`,
];

/** Each is `[lines, name, ...edits]`. */
// prettier-ignore
const LOOKS = [
  ['versus graphics', 'player 1 on the right, and a smaller rival', [/drawGuy\(g, guys\[0\], 20, withPill\);\s+drawGuy\(g, guys\[1\], 300, withPill\);/, 'drawGuy(g, guys[0], 300, withPill); g.push(); g.scale(0.7); drawGuy(g, guys[1], 20, withPill); g.pop();']],
  ['alternate', 'both bottles, with the waiting one dimmed', ['drawGuy(g, guys[turn], 160, withPill);', "if (mode === 'solo') return drawGuy(g, guys[0], 160, withPill); guys.forEach((guy, n) => drawGuy(g, guy, 20 + 280 * n, withPill)); g.noStroke(); g.fill(0, 140); g.rect(300 - 280 * turn, 50, 240, 480); words(g, `Player ${turn + 1}'s turn`, 280, 10, 14);"]],
  ['graphics', 'round emoji for halves', [HALF, "return words(g, { red: '🔴', yellow: '🟡', blue: '🔵' }[t.colour], x, y, 22);"]],
  ['lives', 'a number among others', [HEARTS, "words(g, `Level ${guy.level}, lives ${guy.lives}/${setup.lives ?? 3}`, left + 150, 30, 14);"]],
  ['lives', 'hearts that empty from the left', [HEARTS, "for (let n = 0, all = setup.lives ?? 3; n < all; n++) { g.fill(n < all - guy.lives ? 'white' : 'red'); g.circle(left + 150 + 22 * n, 30, 16); }"]],
  ['lives', 'bobbing pills in three colours, among stars', STARS, [HEARTS, "for (let n = 0; n < guy.lives; n++) { g.fill(PAINT[COLOURS[n % 3]]); g.rect(left + 150 + 26 * n, 22 + 4 * Math.sin(frames / 9 + n), 22, 12, 6); }"]],
  ['lives', 'a bar', [HEARTS, "{ g.fill('red'); g.rect(left + 130, 24, 30 * guy.lives, 12); }"]],
  ['lives', 'a label', [HEARTS, ';'], ['override exit()', "override controls() { return [{ kind: 'label', id: 'l', label: '♥ Lives: ' + '♥ '.repeat(guys[turn].lives) }]; } $&"]],
  ['score', 'a score that counts up', ['frames++;', '$& for (const guy of guys) guy.shown = Math.min(guy.score, (guy.shown ?? 0) + 3);'], [SCORE, 'String(guy.shown ?? 0)']],
  ['graphics', 'viruses that only blink', ['Math.floor(frames / 30) % 2 === 0', 'frames % 100 < 88']],
  ['dead-halves', 'a small x as the only mark', ["words(g, t.dead ? '💀' : t.colour[0].toUpperCase(), x, y, 15);", "if (t.dead) words(g, 'x', x, y, 12);"]],
  ['dead-halves', 'the rarest dead halves', ['integer(1, 10)', 'integer(1, 20)']],
  ['animated-drop', 'a fall of a third of a second', [DROP, 'guy.wait >= 30) go']],
];

// prettier-ignore
const MISDRAWN = [
  ["player 1's board drawn twice", 'graphics', ['drawGuy(g, guys[1], 300', 'drawGuy(g, { ...guys[1], grid: guys[0].grid }, 300']],
  ['hearts that never go, among stars', 'lives', STARS, ['repeat(guy.lives)', 'repeat(setup.lives ?? 3)']],
  ['a label that stays at 10', 'slider', ["'Viruses: ' + slider", "'Viruses: ' + 10"]],
  ['a skull on both halves', 'dead-halves', [PILL, 'of halves(guy)) drawThing(g, { ...t, dead: halves(guy).some((half) => half[2].dead) },']],
  ['a skull that stays on top in a turn', 'dead-halves', [PILL, 'of halves(guy)) drawThing(g, guy.hand.pill().up ? { ...t, dead: halves(guy).find((half) => half[2] !== t)[2].dead } : t,']],
  ['a dead half that is not drawn', 'dead-halves', ['if (t.virus) {', 'if (t.dead) return; $&']],
  ['no yellow halves', 'graphics', ['if (t.virus) {', "if (!t.virus && t.colour === 'yellow') return; $&"]],
  ['a score in the colour of the background', 'score', ['left + 120, 550, 16', "$&, 'mintcream'"]],
  ['a score that shows its last two digits', 'score', [SCORE, 'String(guy.score % 100)']],
  ['a heart too many', 'lives', [HEARTS, "for (let n = 0; n <= guy.lives; n++) { g.fill('red'); g.circle(left + 150 + 22 * n, 30, 16); }"]],
  ['a number that never changes', 'lives', ["'❤️'.repeat(guy.lives)", "'Lives: ' + (setup.lives ?? 3)"]],
  ['a bar that never changes', 'lives', [HEARTS, "{ g.fill('red'); g.rect(left + 130, 24, 30 * (setup.lives ?? 3), 12); }"]],
  ["always player 1's bottle", 'alternate', ['drawGuy(g, guys[turn], 160', 'drawGuy(g, { ...guys[turn], grid: guys[0].grid }, 160'], ['(guys.indexOf(guy) + 1)', '(turn + 1)']],
  ["always player 1's hearts", 'alternate', ['repeat(guy.lives)', 'repeat(guys[0].lives)']],
  ['always "P2"', 'alternate', ['(guys.indexOf(guy) + 1)', '2']],
  ["player 1's pill drawn twice", 'graphics', [PILL, 'of halves(guys[turn])) drawThing(g, t,']],
  ['a canvas too narrow for two', 'graphics', ['width: 560', 'width: 500']],
  ['a second pill that shows in a pause', 'graphics', ['guys[1], 300, withPill', 'guys[1], 300, true']],
  ['the wrong name for the winner', 'graphics', ["'🏆 P' + winner", "'🏆 P' + (3 - winner)"]],
  ['still viruses on a moving background', 'graphics', STARS, ['Math.floor(frames / 30) % 2 === 0', 'true'], ["g.fill('white');", 'g.noFill();']],
  ['a round spot on a square', 'graphics', [HALF, 'g.fill(PAINT[t.colour]); g.rect(x - 14, y - 14, 28, 28); g.circle(x, y, 9);']],
  ["the latest score in each row", 'high-scores', ["' ' + e.score", "' ' + guys[0].score"]],
  ['yellow and blue swapped', 'graphics', ["yellow: 'gold', blue: 'royalblue'", "yellow: 'royalblue', blue: 'gold'"]],
  ['no pill', 'graphics', ['if (withPill)', 'if (false)']],
  ['a first column that is not drawn', 'graphics animated-drop', ['if (t.virus) {', 'if ([35, 175, 315].includes(x)) return; $&']],
  ['rows and columns swapped', 'graphics animated-drop', ['if (t.virus) {', '[x, y] = [y, x]; $&']],
  ['a board that is not drawn after a lost life', 'lives', ['if (t) drawThing', 'if (t && guys.every(({ lives }) => lives === (setup.lives ?? 3))) drawThing']],
];

// prettier-ignore
const MISTAKES = [
  ['no second bottle at all', 'versus', ['drawGuy(g, guys[1], 300, withPill);', '']],
  ['a slider that beats the setup', 'slider', ['guy.level === 1 && setup.board', '$& && slider === 10']],
  ['a count that stops at level 3', 'difficulty', ['2 * (guy.level - 1)', '2 * Math.min(2, guy.level - 1)']],
  ['deadHalves: false is ignored', 'dead-halves', ['setup.deadHalves !== false && ', '']],
  ['only the first of deadSides', 'dead-halves', ['deadSides?.[guy.pills]', 'deadSides?.[0]']],
  ['one dead pill in 500', 'dead-halves', ['integer(1, 10)', 'integer(1, 500)']],
  ['a score that is lost with each level', 'score', ['guy.level++;', '$& guy.score = 0;']],
  ['a last column that costs nothing', 'lives versus', ['pill().r === 0', '$& && guy.hand.pill().c < 6']],
  ['one faster drop for both', 'versus', ['input.key === guy.keys.down', '[KEYS.down, WASD.down].includes(input.key)']],
  ['a silent floor', 'sound', ['services.sound.play([{ hertz: 200', 'if (guy.grid[15][3] === null) $&']],
  ['scores sorted as text', 'high-scores', ['y.score - x.score', '(String(y.score) > String(x.score) ? 1 : -1)']],
  ['a full table that takes no more', 'high-scores', [' || guy.score > best[2].score', '']],
  ['a fall of a row in each tick', 'animated-drop', [DROP, 'guy.wait >= 1) go']],
  ['a last column with no matches', 'score long-runs corners', ['r <= 12; r++) for (let c = 0; c < 8', 'r <= 12; r++) for (let c = 0; c < 7']],
  ['rows that miss the right wall', 'corners', ['c <= 4', 'c < 4']],
  ['rows that miss the floor', 'corners', ['r < 16; r++) for (let c = 0; c <= 4', 'r < 15; r++) for (let c = 0; c <= 4']],
];

// prettier-ignore
const NEON_MISDRAWN = [
  ['a lone dead half that looks alive', 'dead-halves', ['neon-painter.ts', 'if (piece instanceof', 'if (other && piece instanceof']],
  ['beating hearts that never go', 'lives', ['neon-painter.ts', 'i < player.lives', 'i < (player.setup.lives ?? 3)']],
];

describe('Dr. Mario Extra, in the styles of beginners', () => {
  for (const game of ['neon', 'emoji'].slice(0, runs(1, 2))) {
    it(`the ${game} game earns every line`, async () => {
      expect(lostLines(await gradeFiles(LAB, filesOf(game)))).to.deep.equal([]);
    });
  }

  for (const [lines, name, ...edits] of LOOKS.slice(0, runs(4, Infinity))) {
    it(`${String(name)} earns ${String(lines)}`, async () => {
      const grade = await gradeVariant(LAB, filesOf('emoji'), edits, { only: lines.split(' ') });
      expect(grade.status, grade.cause).to.equal('graded');
      const failures = grade.lines.flatMap((each) => each.failures);
      expect(failures.map(({ test, actual }) => `${test}: ${actual}`)).to.deep.equal([]);
    });
  }
});

const [EMOJI, NEON] = ['emoji', 'neon'].map((game) => [LAB, filesOf(game)]);
const areMisdrawn = true;
describeVariants('an Extra with one thing misdrawn', ...EMOJI, MISDRAWN, { few: 2, areMisdrawn });
describeVariants('a neon one, misdrawn', ...NEON, NEON_MISDRAWN, { few: 0, areMisdrawn });
describeVariants('an Extra with other mistakes', ...EMOJI, MISTAKES, { few: 1 });
