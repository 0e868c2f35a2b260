import { describeMutants } from './mutants.ts';

// Each mutant takes one extension away. Subtler faults are in test/labs/dr-mario-extra/.
const MUTANTS = [
  {
    name: 'no slider',
    loses: ['slider'],
    edits: [['options.ts', /\{ kind: 'slider', ...VIRUS_SLIDER.*/, '']],
  },
  {
    name: 'every level is like the first',
    loses: ['difficulty'],
    edits: [['rules/extra-rules.ts', 'VIRUSES_PER_LEVEL = 4', 'VIRUSES_PER_LEVEL = 0']],
  },
  {
    name: 'no dead halves',
    loses: ['dead-halves'],
    edits: [['rules/tainted-supply.ts', 'this.deadSide(index)', "'none'"]],
  },
  {
    name: 'no score',
    loses: ['score', 'high-scores', 'saved-scores'],
    edits: [
      ['play/extra-play.ts', 'this.points += points;', ''],
      ['sessions/player-session.ts', 'score: this.play.score,', ''],
    ],
  },
  {
    name: 'no lives',
    loses: ['lives', 'alternate'],
    edits: [
      ['extra-factory.ts', 'this.setup.lives ?? LIVES', '1'],
      ['sessions/player-session.ts', 'lives: this.play.lives', ''],
    ],
  },
  {
    name: 'no taking turns',
    loses: ['alternate'],
    edits: [
      ['phases/menu.ts', "ALTERNATE.button('Take turns'),", ''],
      ['sessions/turns-session.ts', 'player: this.player.number', ''],
    ],
  },
  {
    name: 'no versus',
    loses: ['versus'],
    edits: [['phases/menu.ts', "VERSUS.button('Versus'),", '']],
  },
  {
    name: 'no sound',
    loses: ['sound'],
    edits: [['extra-factory.ts', 'play.events.add(this.sounds);', '']],
  },
  {
    name: 'the basic graphics',
    loses: ['graphics'],
    edits: [
      [
        'view/lively-painter.ts',
        'g.stamp(sprite, centre.x, centre.y);',
        'super.paint(g, piece, centre, scale); if (piece instanceof DeadHalf) { g.fill("black"); g.rect(centre.x - 6, centre.y - 6, 12, 12); }',
      ],
    ],
  },
  {
    name: 'no high scores',
    loses: ['high-scores', 'saved-scores'],
    edits: [
      ['extra-factory.ts', 'this.highScores.placed(session.finalScores)', '[]'],
      ['extra-dr-mario.ts', 'highScores: this.factory.highScores.entries', ''],
    ],
  },
  {
    name: 'scores are kept in memory',
    loses: ['saved-scores'],
    edits: [
      ['extra-factory.ts', 'import { Random,', '$& MemoryStore,'],
      ['extra-factory.ts', 'services.storage', 'new MemoryStore()'],
    ],
  },
  {
    name: 'halves drop at once',
    loses: ['animated-drop'],
    edits: [['play/extra-play.ts', 'override dropLoosePieces()', 'unused()']],
  },
  {
    name: 'only four of a run vanish',
    loses: ['long-runs'],
    edits: [
      ['rules/extra-rules.ts', 'runsIn(bottle, MATCH_LENGTH)', '$&.map((run) => run.slice(0, 4))'],
    ],
  },
  {
    name: 'only columns match',
    loses: ['corners'],
    edits: [
      [
        'rules/extra-rules.ts',
        'runsIn(bottle, MATCH_LENGTH)',
        '$&.filter(([a, b]) => a.position.column === b.position.column)',
      ],
    ],
  },
];

describeMutants('dr-mario-extra', MUTANTS, { isSlow: true });
