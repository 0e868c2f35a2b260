import { describeMutants } from './mutants.ts';

describeMutants('noverlap', [
  {
    name: 'the snapshot lists the newest circle first',
    loses: ['appear'],
    edits: [['shapes-game.ts', 'bubble.describe())', '$&.reverse()']],
  },
  {
    name: 'every circle is drawn one size',
    loses: ['drawn'],
    edits: [
      [
        'bubble.ts',
        /super\.trace\(g\);[^]*?1\.4 \* Math\.PI\);/,
        'g.circle(this.location.x, this.location.y, 60);',
      ],
    ],
  },
  {
    name: 'a right snapshot that draws nothing',
    loses: ['drawn', 'remove', 'selectable'],
    edits: [['shapes-game.ts', 'this.phases.current.draw(g);', '']],
  },
  {
    name: 'circles hang over the edge',
    loses: ['random'],
    edits: [
      ['bubble-maker.ts', 'integer(radius, CANVAS.width - radius)', 'integer(0, CANVAS.width)'],
    ],
  },
  {
    name: 'round one is slow',
    loses: ['pace'],
    edits: [['shapes-game.ts', 'new Timer(FIRST_INTERVAL_MS,', 'new Timer(600,']],
  },
  {
    name: 'the press removes',
    loses: ['remove'],
    edits: [['shapes-canvas.ts', "input.type === 'pointerUp'", "input.type === 'pointerDown'"]],
  },
  {
    name: 'the square around a circle counts',
    loses: ['remove'],
    edits: [
      [
        'bubble.ts',
        'select(): void {',
        'contains({ x, y }) { return Math.max(Math.abs(x - this.location.x), Math.abs(y - this.location.y)) <= this.radius; } $&',
      ],
    ],
  },
  {
    name: 'the bottom circle goes',
    loses: ['top-only'],
    edits: [
      [
        'shapes-canvas.ts',
        'this.shapes.shapeAt(input)',
        'this.bubbles.find((bubble) => bubble.contains(input))',
      ],
    ],
  },
  {
    name: 'circles are removed without being selected',
    loses: ['selectable'],
    held: true,
    edits: [
      [
        'shapes-canvas.ts',
        'this.selectOnly(this.shapes.shapeAt(input));',
        'this.shapes.remove(this.shapes.shapeAt(input));',
      ],
    ],
  },
  {
    name: 'the round number is stuck',
    loses: ['rounds'],
    edits: [['shapes-game.ts', 'round: this.round,', 'round: 1,']],
  },
  {
    name: 'the last round is no faster',
    loses: ['faster'],
    edits: [['shapes-game.ts', '(round - 1)', 'Math.min(3, round - 1)']],
  },
  {
    name: 'only the newer of two circles is overlapped',
    loses: ['score'],
    edits: [['bubble.ts', 'this.crowded = true;', '']],
  },
  {
    name: 'old circles score only once',
    loses: ['score'],
    edits: [['shapes-game.ts', 'this.points += ', 'this.points = ']],
  },
  {
    name: 'touching counts as overlapping',
    loses: ['touching'],
    edits: [['bubble.ts', '>= this.radius', '> this.radius']],
  },
  {
    name: 'clicks still remove at the end',
    loses: ['game-over'],
    edits: [['phases/game-over.ts', 'if (!START.isIn', 'this.game.canvas.handle(input); $&']],
  },
  {
    name: 'the label is stuck',
    loses: ['label'],
    edits: [['shapes-game.ts', 'Points: ${this.points}', 'Points: 0']],
  },
  {
    name: 'the bar counts the circles on the canvas',
    loses: ['progress'],
    edits: [['shapes-game.ts', 'value: this.progress', 'value: this.canvas.bubbles.length % 10']],
  },
  {
    name: 'all games share their points',
    loses: ['independent'],
    edits: [
      [
        'shapes-game.ts',
        'this.points += ',
        'globalThis.shared = (globalThis.shared ?? 0) + this.canvas.freeBubbles.length; $&',
      ],
      ['shapes-game.ts', 'points: this.points,', 'points: globalThis.shared ?? 0,'],
    ],
  },
]);
