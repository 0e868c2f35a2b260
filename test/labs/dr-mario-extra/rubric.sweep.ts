import { expect } from 'chai';
import { findLab } from '../../../classroom/project/lab.ts';
import { labFiles } from '../../../classroom/grader/node/lab-files.ts';
import { itLoses } from '../../mutants/mutants.ts';
import { edited, gradeFiles, lostLines } from '../../support/grading.ts';
import { RELEASE, runs } from '../../support/release.ts';

const extra = findLab('dr-mario-extra');
const BASIC = '../../dr-mario-basic/src';

/** An extension that is there but wrong: what is wrong, the lines that it costs, and the edit. */
const FAULTS = [
  ['the slider is ignored', 'slider', ['extra-factory.ts', 'options.viruses', '10']],
  [
    'the count rises only once',
    'difficulty',
    ['rules/extra-rules.ts', 'VIRUSES_PER_LEVEL * (level - 1)', '(level > 1 ? 2 : 0)'],
  ],
  ['dead halves fall', 'dead-halves', ['rules/dead-half.ts', 'canFall = false', 'canFall = true']],
  ['dead halves match', 'dead-halves', ['rules/dead-half.ts', 'override matches()', 'unused()']],
  [
    'dead halves look alive',
    'dead-halves',
    ['view/lively-painter.ts', 'piece instanceof DeadHalf', 'false'],
  ],
  ['no random pill is dead', 'dead-halves', ['rules/tainted-supply.ts', '1 / 12', '0']],
  ['every random pill is dead', 'dead-halves', ['rules/tainted-supply.ts', '1 / 12', '1']],
  [
    'the score is not shown',
    'score',
    ['view/extra-play-view.ts', "['SCORE', this.play.score],", ''],
  ],
  [
    'the lives are not shown',
    'lives',
    ['view/extra-play-view.ts', 'life < this.play.lives', 'true'],
  ],
  [
    'the last life never goes',
    // No game ever ends, and these lines need an end.
    ['lives', 'alternate', 'versus', 'high-scores', 'saved-scores'],
    ['play/extra-play.ts', 'this.livesLeft--', 'if (this.livesLeft > 1) $&'],
  ],
  [
    'player 1 keeps the turn',
    'alternate',
    ['sessions/turns-session.ts', 'other ?? this.player', 'this.player'],
  ],
  [
    'both bottles obey the arrows',
    'versus',
    ['extra-factory.ts', 'this.newPlayer(1, WASD', 'this.newPlayer(1, KEYS'],
  ],
  ['the second bottle is not drawn', 'versus', ['sessions/versus-session.ts', 'draw(second);', '']],
  [
    'the loser wins',
    'versus',
    ['sessions/round.ts', 'loser.play.loseLife()', 'this.rivalOf(loser).play.loseLife()'],
  ],
  [
    'one sound for everything',
    'sound',
    ['sound/sound-effects.ts', 'tonesFor(event)', '[{ hertz: 440, ms: 50 }]'],
  ],
  [
    'the viruses keep still',
    'graphics',
    ['view/lively-painter.ts', 'this.elapsedMs += ms', 'this.elapsedMs += 0'],
  ],
  ['the pills are square', 'graphics', ['view/capsule.ts', /\? 0 : RADIUS_PX/, '? 0 : 0']],
  ['the table is in no order', 'high-scores', ['scores/high-scores.ts', 'b.score - a.score', '0']],
  [
    'the table grows for ever',
    'high-scores',
    ['scores/high-scores.ts', 'PLACES = 5', 'PLACES = 99'],
  ],
  [
    'the table is a global',
    'saved-scores',
    ['extra-factory.ts', 'HighScores(store)', 'HighScores((globalThis.kept ??= store))'],
  ],
  [
    'halves wait, and then jump',
    'animated-drop',
    [
      'play/dropping.ts',
      'this.moving = dropOneRow(this.play.bottle);',
      '$& while (dropOneRow(this.play.bottle).length > 0);',
    ],
  ],
  [
    'runs stop at five',
    'long-runs',
    ['rules/extra-rules.ts', 'runsIn(bottle, MATCH_LENGTH)', '$&.map((run) => run.slice(0, 5))'],
  ],
  [
    'one line of a corner goes',
    'corners',
    ['rules/extra-rules.ts', 'runsIn(bottle, MATCH_LENGTH)', '$&.slice(0, 1)'],
  ],
];

/** Choices that the assignment leaves open: the choice, the line most at stake, and the edits. */
const LIBERTIES = [
  [
    'the slowest pills, with no faster drop',
    'versus',
    [`${BASIC}/play/rules.ts`, 'ROW_MS = 500', 'ROW_MS = 2000'],
    [`${BASIC}/pill/pill.ts`, 'this.hurrying = on', ''],
  ],
  ['the fastest pills', 'score', [`${BASIC}/play/rules.ts`, 'ROW_MS = 500', 'ROW_MS = 200']],
  [
    'no pause before a match goes, and the quickest fall',
    'animated-drop',
    [`${BASIC}/play/clearing.ts`, 'SHOW_MS = 300', 'SHOW_MS = 1'],
    [
      'play/dropping.ts',
      /FIRST_ROW_MS = 130;\s+const SHORTEST_ROW_MS = 45/,
      'FIRST_ROW_MS = 25, SHORTEST_ROW_MS = 25',
    ],
  ],
  [
    'a fresh board after each life, at the slowest pace',
    'lives',
    [`${BASIC}/play/rules.ts`, 'ROW_MS = 500', 'ROW_MS = 2000'],
    ['play/extra-play.ts', 'sweep(): void {', '$& this.currentBottle = this.rules.deal(1);'],
  ],
  ['a table of three', 'high-scores', ['scores/high-scores.ts', 'PLACES = 5', 'PLACES = 3']],
  ['a table of ten', 'high-scores', ['scores/high-scores.ts', 'PLACES = 5', 'PLACES = 10']],
];

describe('the rubric of Dr. Mario Extra', () => {
  // rubric.test.ts has the first seed, and seeds.sweep.ts tries the reference on its own rubric.
  for (let seed = 2; seed <= runs(1, 20); seed++) {
    it(`leaves the reference its basic points with seed ${seed}`, async () => {
      const grade = await gradeFiles(extra.buildsOn, labFiles(extra), { seed, solves: extra });
      expect(lostLines(grade)).to.deep.equal([]);
    });
  }

  for (const [name, loses, ...edits] of FAULTS) {
    itLoses(extra.id, { name, loses: [loses].flat(), edits }, true);
  }

  for (const [liberty, line, ...edits] of LIBERTIES) {
    it(`allows ${String(liberty)}`, async () => {
      const only = RELEASE ? undefined : [line];
      const grade = await gradeFiles(extra.id, edited(extra.id, edits), { only });
      expect(lostLines(grade)).to.deep.equal([]);
    });
  }
});
