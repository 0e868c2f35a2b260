import { describeMutants } from './mutants.ts';

/** Puts a function of the mutant's own before one of the reference, which it knows as `real`. */
function wrap(name, file, code) {
  return [
    ['index.ts', new RegExp(`\\b${name}\\b,?(?=.* from)`), ''],
    [
      'index.ts',
      /$/,
      `import { ${name} as real } from './${file}'; export const ${name} = ${code};`,
    ],
  ];
}

const steps = (code) =>
  wrap('nextStep', 'solver/next-step.ts', `(p) => { const s = real(p); return s && ${code}; }`);

/** A fifth of a grading's time goes on the reference's patience with a request that it must refuse. */
const IMPATIENT = ['generator/puzzle-maker.ts', /MAX_ATTEMPTS = \d+/, 'MAX_ATTEMPTS = 50'];

const MUTANTS = [
  {
    name: 'a clue can be written over',
    loses: ['enter'],
    edits: [['play/undoable-attempt.ts', '!== BLANK) return false', "=== '#') return false"]],
  },
  {
    name: 'a run of four is named only in part',
    loses: ['runs'],
    edits: [
      [
        'rules/run-rule.ts',
        'cells: run.positions',
        'cells: run.positions.slice(0, this.longest + 1)',
      ],
    ],
  },
  {
    name: 'a count names one cell too few',
    loses: ['counts'],
    edits: [
      ['rules/count-rule.ts', 'path.direction, cells }', 'path.direction, cells: cells.slice(1) }'],
    ],
  },
  {
    name: 'a board with blanks is solved',
    loses: ['solved'],
    edits: [['rules/find-breaches.ts', '!row.includes(BLANK)', 'true']],
  },
  {
    name: 'the line is walked without next()',
    loses: ['iterator'],
    held: true,
    edits: [
      [
        'rules/line-iterator.ts',
        '  hasNext(): boolean {',
        '*[Symbol.iterator]() { while (this.hasNext()) yield this.advance(); } $&',
      ],
    ],
  },
  {
    name: 'the next puzzle never comes from the start',
    loses: ['next-puzzle'],
    edits: [['progress/campaign.ts', ', ...campaign.slice(0, place)', '']],
  },
  {
    name: 'undo keeps 20 changes',
    loses: ['undo'],
    edits: [['play/history.ts', 'this.undone = [];', '$& this.done = this.done.slice(-20);']],
  },
  {
    name: 'redo outlives a new change',
    loses: ['redo'],
    edits: [['play/history.ts', 'this.undone = [];', '']],
  },
  {
    name: 'every win gives experience',
    loses: ['experience'],
    edits: [
      [
        'progress/record-win.ts',
        '...progress, bestMs };',
        '...progress, bestMs, experience: progress.experience + experienceFor(win) };',
      ],
    ],
  },
  {
    name: 'the levels stop at 20',
    loses: ['level'],
    edits: [['progress/rank.ts', 'gained >= spanOf(level)', '$& && level < 20']],
  },
  {
    name: 'the percentage is rounded up',
    loses: ['percent'],
    edits: [['progress/campaign.ts', 'Math.floor', 'Math.round']],
  },
  {
    name: 'four puzzles are open',
    loses: ['three-open'],
    edits: [['progress/campaign.ts', 'OPEN_AT_ONCE = 3', 'OPEN_AT_ONCE = 4']],
  },
  {
    name: 'the latest time is kept',
    loses: ['best-time'],
    edits: [['progress/record-win.ts', 'earlierMs ?? Infinity', 'Infinity']],
  },
  {
    name: 'runs stop at the edge',
    loses: ['wrapped'],
    edits: [['rules/run-rule.ts', 'path.wraps &&', 'false &&']],
  },
  {
    name: 'the first solution is taken for the only one',
    loses: ['solve'],
    edits: [['solver/solve.ts', 'return second ?', 'return false ?']],
  },
  {
    name: 'the seed is ignored',
    loses: ['generate'],
    edits: [['generator/generate.ts', 'make(seed)', 'make(Math.floor(Math.random() * 1e9))']],
  },
  {
    name: "the daily seed is the sum of the date's parts",
    loses: ['daily'],
    edits: [
      [
        'play/daily-requests.ts',
        "date.replaceAll('-', '')",
        "date.split('-').reduce((sum, part) => sum + Number(part), 0)",
      ],
    ],
  },
  {
    name: 'reset can be redone',
    loses: ['reset'],
    edits: [['play/history.ts', /this.done = \[\];\s+this.undone = \[\];/, 'this.done = [];']],
  },
  {
    name: 'gems have no upper limit',
    loses: ['gems'],
    edits: [['progress/record-win.ts', 'MAX_GEMS = 15', 'MAX_GEMS = 99']],
  },
  {
    name: 'three on a diagonal are too many',
    loses: ['diagonals'],
    edits: [['rules/find-breaches.ts', 'DIAGONAL_RUN = 3', 'DIAGONAL_RUN = 2']],
  },
  {
    name: 'lines must always differ',
    loses: ['unique', 'solved'],
    edits: [['rules/find-breaches.ts', "variants.includes('unique')", 'true']],
  },
  {
    name: 'holes count towards a line',
    loses: ['holes'],
    edits: [['rules/count-rule.ts', '!== HOLE', '!== undefined']],
  },
  {
    name: 'the generator forgets the shape',
    loses: ['variants'],
    edits: [
      ['generator/generate.ts', 'emptyBoard(width, height, shape)', 'emptyBoard(width, height)'],
    ],
  },
  {
    name: 'an offer is paid for twice',
    loses: ['unlock'],
    edits: [['progress/purchases.ts', 'progress.unlocked.includes(offer.id)', 'false']],
  },
  {
    name: 'a gap is called a pair',
    loses: ['easy-steps'],
    edits: steps("{ ...s, technique: s.technique === 'gap' ? 'pair' : s.technique }"),
  },
  {
    name: 'a twin step does not name its twin',
    loses: ['variant-steps'],
    edits: [['solver/techniques/twin-technique.ts', ', ...copied', '']],
  },
  {
    name: 'a last-mark step has no run',
    loses: ['normal-steps'],
    edits: steps('{ ...s, run: undefined }'),
  },
  {
    name: 'there are no hard steps',
    loses: ['hard-steps'],
    edits: steps("(s.technique === 'completions' ? null : s)"),
  },
  {
    name: 'the generator makes only easy puzzles',
    loses: ['difficulty'],
    edits: [
      [
        'generator/generate.ts',
        'new PuzzleMaker(empty, difficulty)',
        "new PuzzleMaker(empty, 'easy')",
      ],
    ],
  },
  {
    name: 'a hint overlooks mistakes',
    loses: ['hints'],
    edits: [
      ['play/hint-for.ts', /if \(cell !== BLANK\) return .*/, 'if (cell !== BLANK) continue;'],
    ],
  },
  {
    name: 'a hint can be had on credit',
    loses: ['hint-price'],
    edits: [['progress/purchases.ts', 'progress.gems < HINT_GEMS', 'progress.gems < 1']],
  },
  {
    name: 'a receipt pays each time',
    loses: ['store'],
    edits: [['progress/purchases.ts', 'progress.receipts.includes(receipt.id)', 'false']],
  },
  {
    name: 'a shortfall goes below 0',
    loses: ['shortfall'],
    edits: [
      [
        'progress/purchases.ts',
        'Math.max(0, offer.gems - progress.gems)',
        'offer.gems - progress.gems',
      ],
    ],
  },
  {
    name: 'the total time is that of all campaigns',
    loses: ['total-time'],
    edits: [['progress/campaign.ts', 'totalMs: times', 'totalMs: Object.values(progress.bestMs)']],
  },
];

describeMutants(
  'binario',
  MUTANTS.map((mutant) => ({ ...mutant, edits: [...mutant.edits, IMPATIENT] })),
  { isSlow: true },
);
