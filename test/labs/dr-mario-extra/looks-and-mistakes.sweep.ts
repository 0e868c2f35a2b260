import { join } from 'node:path';
import { expect } from 'chai';
import { filesUnder } from '../../../classroom/project/files.ts';
import { ROOT } from '../../support/arcade.ts';
import { edited, gradeFiles, lostLines } from '../../support/grading.ts';

const LAB = 'dr-mario-extra';

function filesOf(game) {
  const folder = join(ROOT, 'test/fixtures/games/extra', game);
  return new Map(['dr-mario-basic', LAB].flatMap((lab) => [...filesUnder(join(folder, lab), lab)]));
}

/** Grades one line of a game with some edits, each `[from, to]` in index.ts or `[file, from, to]`. */
async function failuresOf(game, line, edits) {
  const changes = edits.map((edit) => (edit.length === 2 ? ['index.ts', ...edit] : edit));
  const grade = await gradeFiles(LAB, edited(LAB, changes, filesOf(game)), { only: [line] });
  expect(grade.status, grade.cause).to.equal('graded');
  return grade.lines.flatMap(({ failures }) => failures);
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

/** Each is `[line, name, ...edits]`. */
// prettier-ignore
const LOOKS = [
  ['lives', 'a number among others', [HEARTS, "words(g, `Level ${guy.level}, lives ${guy.lives}/${setup.lives ?? 3}`, left + 150, 30, 14);"]],
  ['lives', 'hearts that empty from the left', [HEARTS, "for (let n = 0, all = setup.lives ?? 3; n < all; n++) { g.fill(n < all - guy.lives ? 'white' : 'red'); g.circle(left + 150 + 22 * n, 30, 16); }"]],
  ['lives', 'bobbing pills in three colours, among stars', STARS, [HEARTS, "for (let n = 0; n < guy.lives; n++) { g.fill(PAINT[COLOURS[n % 3]]); g.rect(left + 150 + 26 * n, 22 + 4 * Math.sin(frames / 9 + n), 22, 12, 6); }"]],
  ['lives', 'a bar', [HEARTS, "{ g.fill('red'); g.rect(left + 130, 24, 30 * guy.lives, 12); }"]],
  ['lives', 'a label', [HEARTS, ';'], ['override exit()', "override controls() { return [{ kind: 'label', id: 'l', label: '♥ Lives: ' + '♥ '.repeat(guys[turn].lives) }]; } $&"]],
  ['alternate', 'both bottles, with the waiting one dimmed', ['drawGuy(g, guys[turn], 160, withPill);', "if (mode === 'solo') return drawGuy(g, guys[0], 160, withPill); guys.forEach((guy, n) => drawGuy(g, guy, 20 + 280 * n, withPill)); g.noStroke(); g.fill(0, 140); g.rect(300 - 280 * turn, 50, 240, 480); words(g, `Player ${turn + 1}'s turn`, 280, 10, 14);"]],
  ['versus', 'player 1 on the right, and a smaller rival', [/drawGuy\(g, guys\[0\], 20, withPill\);\s+drawGuy\(g, guys\[1\], 300, withPill\);/, 'drawGuy(g, guys[0], 300, withPill); g.push(); g.scale(0.7); drawGuy(g, guys[1], 20, withPill); g.pop();']],
  ['score', 'a score that counts up', ['frames++;', '$& for (const guy of guys) guy.shown = Math.min(guy.score, (guy.shown ?? 0) + 3);'], [SCORE, 'String(guy.shown ?? 0)']],
  ['graphics', 'round emoji for halves', [HALF, "return words(g, { red: '🔴', yellow: '🟡', blue: '🔵' }[t.colour], x, y, 22);"]],
  ['graphics', 'viruses that only blink', ['Math.floor(frames / 30) % 2 === 0', 'frames % 100 < 88']],
  ['dead-halves', 'a small x as the only mark', ["words(g, t.dead ? '💀' : t.colour[0].toUpperCase(), x, y, 15);", "if (t.dead) words(g, 'x', x, y, 12);"]],
  ['dead-halves', 'the rarest dead halves', ['integer(1, 10)', 'integer(1, 20)']],
  ['animated-drop', 'a fall of a third of a second', [DROP, 'guy.wait >= 30) go']],
];

// prettier-ignore
const MISTAKES = [
  ['slider', 'a label that stays at 10', ["'Viruses: ' + slider", "'Viruses: ' + 10"]],
  ['slider', 'a slider that beats the setup', ['guy.level === 1 && setup.board', '$& && slider === 10']],
  ['difficulty', 'a count that stops at level 3', ['2 * (guy.level - 1)', '2 * Math.min(2, guy.level - 1)']],
  ['dead-halves', 'a skull on both halves', [PILL, 'of halves(guy)) drawThing(g, { ...t, dead: halves(guy).some((half) => half[2].dead) },']],
  ['dead-halves', 'a skull that stays on top in a turn', [PILL, 'of halves(guy)) drawThing(g, guy.hand.pill().up ? { ...t, dead: halves(guy).find((half) => half[2] !== t)[2].dead } : t,']],
  ['dead-halves', 'a dead half that is not drawn', ['if (t.virus) {', 'if (t.dead) return; $&']],
  ['dead-halves', 'deadHalves: false is ignored', ['setup.deadHalves !== false && ', '']],
  ['dead-halves', 'only the first of deadSides', ['deadSides?.[guy.pills]', 'deadSides?.[0]']],
  ['dead-halves', 'one dead pill in 500', ['integer(1, 10)', 'integer(1, 500)']],
  ['score', 'a score in the colour of the background', ['left + 120, 550, 16', "$&, 'mintcream'"]],
  ['score', 'a score that is lost with each level', ['guy.level++;', '$& guy.score = 0;']],
  ['score', 'a score that shows its last two digits', [SCORE, 'String(guy.score % 100)']],
  ['lives', 'hearts that never go, among stars', STARS, ['repeat(guy.lives)', 'repeat(setup.lives ?? 3)']],
  ['lives', 'a heart too many', [HEARTS, "for (let n = 0; n <= guy.lives; n++) { g.fill('red'); g.circle(left + 150 + 22 * n, 30, 16); }"]],
  ['lives', 'a number that never changes', ["'❤️'.repeat(guy.lives)", "'Lives: ' + (setup.lives ?? 3)"]],
  ['lives', 'a bar that never changes', [HEARTS, "{ g.fill('red'); g.rect(left + 130, 24, 30 * (setup.lives ?? 3), 12); }"]],
  ['lives', 'a last column that costs nothing', ['pill().r === 0', '$& && guy.hand.pill().c < 6']],
  ['alternate', "always player 1's bottle", ['drawGuy(g, guys[turn], 160', 'drawGuy(g, { ...guys[turn], grid: guys[0].grid }, 160'], ['(guys.indexOf(guy) + 1)', '(turn + 1)']],
  ['alternate', "always player 1's hearts", ['repeat(guy.lives)', 'repeat(guys[0].lives)']],
  ['alternate', 'always "P2"', ['(guys.indexOf(guy) + 1)', '2']],
  ['versus', "player 1's board drawn twice", ['drawGuy(g, guys[1], 300', 'drawGuy(g, { ...guys[1], grid: guys[0].grid }, 300']],
  ['versus', "player 1's pill drawn twice", [PILL, 'of halves(guys[turn])) drawThing(g, t,']],
  ['versus', 'a canvas too narrow for two', ['width: 560', 'width: 500']],
  ['versus', 'a second pill that shows in a pause', ['guys[1], 300, withPill', 'guys[1], 300, true']],
  ['versus', 'one faster drop for both', ['input.key === guy.keys.down', '[KEYS.down, WASD.down].includes(input.key)']],
  ['versus', 'the wrong name for the winner', ["'🏆 P' + winner", "'🏆 P' + (3 - winner)"]],
  ['sound', 'a silent floor', ['services.sound.play([{ hertz: 200', 'if (guy.grid[15][3] === null) $&']],
  ['graphics', 'still viruses on a moving background', STARS, ['Math.floor(frames / 30) % 2 === 0', 'true'], ["g.fill('white');", 'g.noFill();']],
  ['graphics', 'a round spot on a square', [HALF, 'g.fill(PAINT[t.colour]); g.rect(x - 14, y - 14, 28, 28); g.circle(x, y, 9);']],
  ['high-scores', 'scores sorted as text', ['y.score - x.score', '(String(y.score) > String(x.score) ? 1 : -1)']],
  ['high-scores', "the latest score in each row", ["' ' + e.score", "' ' + guys[0].score"]],
  ['high-scores', 'a full table that takes no more', [' || guy.score > best[2].score', '']],
  ['animated-drop', 'a fall of a row in each tick', [DROP, 'guy.wait >= 1) go']],
  ['long-runs', 'a last column with no matches', ['r <= 12; r++) for (let c = 0; c < 8', 'r <= 12; r++) for (let c = 0; c < 7']],
  ['corners', 'rows that miss the right wall', ['c <= 4', 'c < 4']],
  ['corners', 'rows that miss the floor', ['r < 16; r++) for (let c = 0; c <= 4', 'r < 15; r++) for (let c = 0; c <= 4']],
];

// prettier-ignore
const NEON_MISTAKES = [
  ['dead-halves', 'a lone dead half that looks alive', ['neon-painter.ts', 'if (piece instanceof', 'if (other && piece instanceof']],
  ['lives', 'beating hearts that never go', ['neon-painter.ts', 'i < player.lives', 'i < (player.setup.lives ?? 3)']],
];

describe('Dr. Mario Extra, in the styles of beginners', () => {
  for (const game of ['emoji', 'neon']) {
    it(`the ${game} game earns every line`, async () => {
      expect(lostLines(await gradeFiles(LAB, filesOf(game)))).to.deep.equal([]);
    });
  }

  for (const [line, name, ...edits] of LOOKS) {
    it(`${String(line)} allows ${String(name)}`, async () => {
      const failures = await failuresOf('emoji', line, edits);
      expect(failures.map(({ test, actual }) => `${test}: ${actual}`)).to.deep.equal([]);
    });
  }

  for (const [game, mistakes] of Object.entries({ emoji: MISTAKES, neon: NEON_MISTAKES })) {
    for (const [line, name, ...edits] of mistakes) {
      it(`${String(line)} notices ${String(name)}`, async () => {
        const failures = await failuresOf(game, line, edits);
        expect([...new Set(failures.map(({ kind }) => kind))]).to.deep.equal(['assertion']);
      });
    }
  }
});
