import { itLoses } from './mutants.ts';

const THROWS_WITHOUT_A_PILL = (method) => [
  'pill/pill-proxy.ts',
  `this.hasSubject && this.subject.${method}`,
  `this.subject.${method}`,
];
const inPhase = (file, code) => [
  `phases/${file}.ts`,
  'override handle(input: Input): void {',
  `$& ${code}`,
];
const onKey = (key, code) => `if (input.type === 'keyDown' && input.key === '${key}') ${code}`;

/** Faults that only a player who doesn't wait their turn will meet. */
const MUTANTS = {
  'dr-mario-basic': [
    {
      name: 'each steering key throws between two pills',
      loses: ['next-pill'],
      edits: [THROWS_WITHOUT_A_PILL('move'), THROWS_WITHOUT_A_PILL('turn')],
    },
    {
      name: 'only a turn throws between two pills',
      loses: ['rotate'],
      edits: [THROWS_WITHOUT_A_PILL('turn')],
    },
    {
      name: 'a turn always throws',
      loses: ['rotate'],
      edits: [['pill/pill-proxy.ts', 'turn(): boolean {', '$& null.x;']],
    },
    {
      name: 'left throws on the first screen',
      loses: ['welcome'],
      edits: [inPhase('welcome', onKey('ArrowLeft', 'null.x;'))],
    },
    {
      name: 'left throws in a lost game',
      loses: ['game-over'],
      edits: [inPhase('game-over', onKey('ArrowLeft', 'null.x;'))],
    },
    {
      name: 'P throws between two pills',
      loses: ['pause-freezes'],
      edits: [inPhase('playing', onKey('KeyP', 'this.session.snapshot().pill[0].row;'))],
    },
    {
      name: 'no pill comes after a pause between two',
      loses: ['resume'],
      edits: [
        inPhase('paused', 'if (!this.session.snapshot().pill[0]) this.session.tick = () => {};'),
      ],
    },
  ],
  'dr-mario-extra': [
    {
      name: 'the basic game throws between two pills',
      loses: [],
      edits: [THROWS_WITHOUT_A_PILL('move').with(0, '../../dr-mario-basic/src/pill/pill-proxy.ts')],
    },
    {
      name: 'a key of player 1 throws between two pills in versus',
      loses: ['versus'],
      edits: [
        [
          'sessions/versus-session.ts',
          'handle(input: Input): void {',
          `$& ${onKey('KeyA', 'this.snapshot().pill[0].row;')}`,
        ],
      ],
    },
  ],
  noverlap: [
    {
      name: 'clicks are ignored while the points are shown',
      loses: ['remove'],
      edits: [['phases/scoring.ts', 'override tick(', 'handle() {} $&']],
    },
    {
      name: 'a click beside every circle throws',
      loses: ['remove'],
      edits: [
        [
          'shapes-canvas.ts',
          'this.selectOnly(this.shapes.shapeAt(input));',
          'this.shapes.shapeAt(input).radius; $&',
        ],
      ],
    },
  ],
  binario: [
    {
      name: 'an entry on a clue is a step of undo',
      loses: ['undo'],
      edits: [
        [
          'play/undoable-attempt.ts',
          '!== BLANK) return false',
          '!== BLANK) return this.history.perform({ apply() {}, revert() {} }), false',
        ],
      ],
    },
  ],
};

for (const [lab, mutants] of Object.entries(MUTANTS)) {
  describe(`inputs out of turn, in ${lab}`, () => {
    for (const mutant of mutants) itLoses(lab, mutant, ['binario', 'dr-mario-extra'].includes(lab));
  });
}
