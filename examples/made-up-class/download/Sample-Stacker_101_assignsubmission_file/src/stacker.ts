import { isControl, isPress, type Game, type Services } from '#framework';
import { COLOURS, KEYS, type Cell, type Setup, type Snapshot } from '../contract.ts';

const PAINT = { red: 'tomato', yellow: 'gold', blue: 'dodgerblue' };

export function createGame({ random }: Services, setup: Setup = {}): Game<Snapshot> {
  let phase: Snapshot['phase'] = 'welcome';
  let pill: Cell[] = [];
  let waited = 0;
  const pills = [...(setup.pills ?? [])];
  const board = [...(setup.board ?? [])];
  const isFree = ({ row, column }: Cell): boolean =>
    row < 16 &&
    column >= 0 &&
    column < 8 &&
    !board.some((c) => c.row === row && c.column === column);

  while (!setup.board && board.length < 10) {
    const [row, column] = [4 + Math.floor(random.next() * 12), Math.floor(random.next() * 8)];
    const virus: Cell = { row, column, kind: 'virus', colour: COLOURS[board.length % 3] };
    if (isFree(virus)) board.push(virus);
  }

  function spawn(): void {
    const colours = pills.shift() ?? [random.pick(COLOURS), random.pick(COLOURS)];
    pill = colours.map((colour, i) => ({ row: 0, column: 3 + i, kind: 'half', colour }));
  }

  function move(rows: number, columns: number): boolean {
    const moved = pill.map((c) => ({ ...c, row: c.row + rows, column: c.column + columns }));
    if (moved.every(isFree)) pill = moved;
    return pill === moved;
  }

  return {
    size: { width: 240, height: 480 },
    handle(input) {
      if (phase === 'welcome') {
        if (isControl(input, 'quit')) phase = 'quit';
        if (isControl(input, 'start')) {
          phase = 'playing';
          spawn();
        }
      } else if (phase === 'playing') {
        if (isPress(input, KEYS.left)) move(0, -1);
        if (isPress(input, KEYS.right)) move(0, 1);
        if (isPress(input, KEYS.pause)) phase = 'paused';
      } else if (phase === 'paused' && isPress(input, KEYS.pause)) phase = 'playing';
    },
    tick(ms) {
      if (phase !== 'playing' || (waited += ms) < 300) return;
      waited = 0;
      if (move(1, 0)) return;
      board.push(...pill);
      if (pill[0].row > 0) return spawn();
      pill = [];
      phase = 'over';
    },
    draw(g) {
      g.background('black');
      g.fill('white');
      g.textSize(16);
      if (phase === 'welcome') return g.text('Arrow keys move.\nPress P to pause.', 50, 220);
      if (phase !== 'playing') return g.text(phase, 90, 240);
      for (const { row, column, kind, colour } of [...board, ...pill]) {
        g.fill(PAINT[colour]);
        g.rect(column * 30, row * 30, 30, 30, kind === 'virus' ? 15 : 4);
      }
    },
    controls: () =>
      phase === 'welcome' ? ['start', 'quit'].map((id) => ({ kind: 'button', id, label: id })) : [],
    snapshot: () => ({ phase, board, pill }),
  };
}
