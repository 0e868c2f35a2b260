import { expect } from 'chai';
import { StateMachine } from '#framework';
import { HeadlessPlayer, HeadlessServices } from '#headless';
import { labFiles } from '../../../classroom/grader/node/lab-files.ts';
import { findLab } from '../../../classroom/project/lab.ts';
import { pictureOf } from '../../../labs/dr-mario-basic/rubric/picture.ts';
import { createGame as createBasicGame } from '../../../labs/dr-mario-basic/src/index.ts';
import { createGame } from '../../../labs/dr-mario-extra/src/index.ts';
import { gradeFiles } from '../../support/grading.ts';
import { Game } from './playing.ts';

const THREE_REDS = '4 ...r....\n5 ...r....\n6 ...r....';
const FAR_VIRUS = '\n15 .......b';
const halvesOf = ({ board }) => board.filter(({ kind }) => kind === 'half');

describe('Dr. Mario Extra', () => {
  it('deals the same viruses and pills as the basic game, dead halves or not', () => {
    const basic = new HeadlessPlayer(createBasicGame(new HeadlessServices(7)));
    const extra = new Game({ seed: 7, deadHalves: true });
    for (const game of [basic, extra]) {
      game.use('start');
      game.wait(9000);
    }
    expect(halvesOf(basic.snapshot())).to.have.length.above(2);
    expect(pictureOf(extra.snapshot().board)).to.equal(pictureOf(basic.snapshot().board));
  });

  it('shows as next, during the count, the pill that will fall', () => {
    const painted = [];
    const game = createGame(new HeadlessServices(3));
    const player = new HeadlessPlayer(game);
    player.use('start');
    const session = Reflect.get(game, 'phases').current.session.player;
    session.view.painter.paint = (_, { colour }, { x, y }) =>
      x > 300 && y < 140 && painted.push(colour);
    player.frame();
    const shown = [...painted];
    player.wait(1900);
    expect(shown).to.deep.equal(player.snapshot().pill.map(({ colour }) => colour));
    expect(shown).not.to.deep.equal(session.play.supply.peek().map(({ colour }) => colour));
  });

  it('names no winner of a game for two that was given up', () => {
    const game = new Game({ board: THREE_REDS + FAR_VIRUS, pills: ['RY'] }).begin('alternate');
    game.until(({ score }) => score > 0);
    game.pressAll('Escape', 'Enter');
    game.use('save');
    expect(game.words)
      .to.match(/Given up, at \d+ to 0/)
      .and.not.contain('wins');
  });

  it('has the second player halted, not steering, until their first turn', () => {
    const states = new Map();
    const stop = StateMachine.addListener(({ name }, machine) => states.set(machine, name));
    new Game().begin('alternate');
    stop();
    expect([...states.values()]).to.deep.equal(['playing', 'steering', 'halted']);
  });

  it('keeps the points of a high line clear of the words in the bottle', () => {
    const game = new Game({ board: '2 ...r....\n3 ...r....\n4 ...r....', pills: ['RR'] }).begin();
    game.pressAll('ArrowUp');
    game.until(({ score }) => score > 0);
    game.wait(700);
    const yOf = (words) => game.frame().marks.find(({ text }) => text?.words === words).values[1];
    // Their plates are 28 and 45 pixels high.
    expect(yOf('+700') - yOf('Level 1 cleared!')).to.be.above((28 + 45) / 2);
  });

  it("takes a copy of the basic game's src/ as its own", async () => {
    const basic = [...labFiles(findLab('dr-mario-basic'))];
    const copy = basic.map(([path, bytes]) => [path.replace('basic', 'extra'), bytes]);
    const grade = await gradeFiles('dr-mario-extra', new Map([...basic, ...copy]));
    expect(grade.status, grade.cause).to.equal('graded');
  });

  it('doubles the points for each virus of one pill, and counts a corner once', () => {
    const board = `3 rrr.....\n${THREE_REDS}\n4 ....b...`;
    const game = new Game({ board, pills: ['RY'] });
    game.use('speed', 2);
    expect(game.begin().until(({ score }) => score > 0).score).to.equal(
      200 * (1 + 2 + 4 + 8 + 16 + 32),
    );
  });

  it('adds four viruses a level, and quickens', () => {
    const game = new Game({ board: THREE_REDS, pills: ['RY'] }).begin();
    const rowMs = () => {
      const start = game.elapsedMs;
      game.until(({ pill }) => pill[0].row === 3);
      return game.elapsedMs - start;
    };
    const first = rowMs();
    game.until(({ board }) => board.length === 14);
    expect(rowMs()).to.be.below(first);
  });

  it('keeps the slider within its range', () => {
    for (const [value, count] of [
      [1000, 84],
      [-3, 4],
      [NaN, 4],
    ]) {
      const game = new Game();
      game.use('viruses', value);
      expect(game.begin().snapshot().board).to.have.length(count);
    }
  });

  it('has no dead halves once they are switched off', () => {
    const deadIn = (on) =>
      Array.from({ length: 60 }, (_, seed) => {
        const game = new Game({ seed, deadHalves: true });
        game.use('dead-halves', on);
        return game.begin().snapshot().pill;
      }).filter((pill) => pill.some(({ dead }) => dead)).length;
    expect(deadIn(true)).to.be.within(1, 15);
    expect(deadIn(false)).to.equal(0);
  });

  it('is silent while muted, by key or by switch', () => {
    const game = new Game().begin();
    const soundsOfAMove = () => {
      const before = game.played.length;
      game.pressAll('ArrowLeft', 'ArrowRight');
      return game.played.length - before;
    };
    expect(soundsOfAMove()).to.equal(2);
    game.press('KeyM');
    expect([soundsOfAMove(), game.control('sound').value]).to.deep.equal([0, false]);
    game.use('sound', true);
    expect(soundsOfAMove()).to.equal(2);
  });

  it('keeps its viruses still for those who ask for less motion', () => {
    for (const reducedMotion of [false, true]) {
      const game = new Game({ reducedMotion }).begin();
      game.wait(20);
      const before = JSON.stringify(game.frame());
      game.wait(300);
      expect(JSON.stringify(game.frame()) === before).to.equal(reducedMotion);
    }
  });

  it("keeps each player's bottle and score between turns, and asks both for a name", () => {
    const board = '2 ...b....\n3 rr....rr\n4 rr....rr\n5 rr.....r';
    const game = new Game({ board, pills: ['RR', 'YY', 'BY', 'YB', 'BY'], lives: 2 }).begin(
      'alternate',
    );
    game.pressAll('ArrowLeft', 'ArrowLeft', 'ArrowLeft');
    const second = game.until(({ player, pill }) => player === 2 && pill.length > 0);
    expect([second.score, second.board.length]).to.deep.equal([0, 12]);
    game.pressAll('ArrowRight', 'ArrowRight', 'ArrowRight');
    const first = game.until(({ player, pill }) => player === 1 && pill.length > 0);
    expect([first.score, first.lives, first.board.length]).to.deep.equal([6300, 1, 6]);

    game.until(({ phase }) => phase === 'over');
    game.use('name', ' Ana ');
    game.pressAll('Enter', 'Enter');
    expect(game.snapshot().highScores).to.deep.equal([
      { name: 'Ana', score: 6300 },
      { name: 'Player 2', score: 700 },
    ]);
    expect(game.words).to.contain('Player 1 wins, 6300 to 700.');
  });

  describe('in versus', () => {
    it('gives both the same viruses and pills, and new ones each round', () => {
      const game = new Game().begin('versus');
      const first = game.snapshot();
      expect([first.rival.board, first.rival.pill]).to.deep.equal([first.board, first.pill]);
      game.until(({ pill }) => pill.length === 0);
      const next = game.until((now) => halvesOf(now).length === 0 && now.pill.length > 0);
      expect(next.rival.board).to.deep.equal(next.board).and.not.to.deep.equal(first.board);
      expect([next.lives, next.rival.lives], 'after a draw').to.deep.equal([3, 3]);
    });

    it('sends two loose halves for two lines, after the rival has landed', () => {
      const board = `4 ...ry...\n5 ...ry...\n6 ...ry...${FAR_VIRUS}`;
      const game = new Game({ board, pills: ['RY', 'BB'] }).begin('versus');
      game.pressAll('ArrowLeft', 'ArrowLeft', 'ArrowLeft');
      game.until(({ score, pill }) => score > 0 && pill.length > 0);
      expect(game.words).to.contain('Look out!');
      expect(halvesOf(game.snapshot().rival)).to.have.length(0);
      const { rival } = game.until((now) => now.rival.pill[0]?.colour === 'blue');
      // The red half has landed on the rival's pill. The yellow one did them a favour.
      expect(pictureOf(rival.board)).to.equal(
        ` 4 ...r....\n 5 ...r....\n 6 ...r....\n14 .R......\n15 RY.....b`,
      );
      expect(game.words).not.to.contain('Look out!');
    });

    it('is won by the first to cure three bottles', () => {
      const game = new Game({ board: THREE_REDS, pills: ['RY'] }).begin('versus');
      for (const lives of [2, 1, 0]) {
        game.until(({ pill, board }) => pill[0]?.row === 0 && board.length === 3);
        game.pressAll('KeyA', 'KeyA');
        game.until((now) => now.lives === lives);
        expect(game.words).to.contain('Round won!').and.to.contain('Too slow!');
      }
      expect(game.until(({ phase }) => phase === 'over').winner).to.equal(2);
      expect(game.control('outcome').label).to.equal('Player 2 wins, 3 to 0.');
      expect(game.begin().snapshot().rival.lives, 'in the rematch').to.equal(3);
    });
  });
});
