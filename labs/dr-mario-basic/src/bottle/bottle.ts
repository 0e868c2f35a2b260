import { Grid, type Position } from '#framework';
import { COLUMNS, ROWS, type Cell } from '../../contract.ts';
import { offset } from './direction.ts';
import { Half } from './half.ts';
import { PieceIterator } from './piece-iterator.ts';
import type { Piece } from './piece.ts';
import { Virus } from './virus.ts';

const TOP_ROW = Array.from({ length: COLUMNS }, (_, column) => ({ row: 0, column }));

/** The board: the viruses, and the halves that have settled among them. */
export class Bottle {
  private readonly grid = new Grid<Piece>(COLUMNS, ROWS);
  private viruses = 0;

  constructor(cells: readonly Cell[]) {
    for (const cell of cells) {
      this.put(cell, cell.kind === 'virus' ? new Virus(cell.colour) : new Half(cell.colour));
    }
  }

  get virusCount(): number {
    return this.viruses;
  }

  get overflowing(): boolean {
    return TOP_ROW.some((position) => !this.isFree(position));
  }

  pieces(): PieceIterator {
    return new PieceIterator(this.grid);
  }

  at(position: Position): Piece | undefined {
    return this.grid.get(position);
  }

  isFree(position: Position): boolean {
    return this.grid.isFree(position);
  }

  put(position: Position, piece: Piece): void {
    this.grid.set(position, piece);
    if (piece.kind === 'virus') this.viruses++;
  }

  move(from: Position, to: Position): void {
    this.grid.set(to, this.at(from));
    this.grid.set(from, undefined);
  }

  /** Empties a cell. A half that was joined to it is on its own from now on. */
  remove(position: Position): void {
    const piece = this.at(position);
    if (piece?.partner) this.at(offset(position, piece.partner))?.separate();
    if (piece?.kind === 'virus') this.viruses--;
    this.grid.set(position, undefined);
  }
}
