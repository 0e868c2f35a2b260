// What is drawn over the tiles. All but the scroll bars are measured in cells.
import type { Graphics, Position } from '#framework';
import type { Spotlight } from '../play/playable.ts';
import { INK } from './look.ts';
import type { Viewport } from './viewport.ts';

const BAR_PX = 4;

export function drawCursor(g: Graphics, position: Position): void {
  outline(g, position, 0.09, 0.02);
}

/** Dims the whole board. */
export function drawVeil(g: Graphics, { columns, rows }: Viewport): void {
  g.noStroke();
  g.fill(INK.veil);
  g.rect(0, 0, columns, rows);
}

export function drawSpotlight(g: Graphics, { target, because, run = [] }: Spotlight): void {
  for (const position of because) outline(g, position, 0.035, 0.04);
  dashed(g, 0.12, () => run.forEach((position) => outline(g, position, 0.06, 0.04)));
  outline(g, target, 0.07, 0.04);
}

/** A dashed edge is one that runs carry over. */
export function drawOpenEdge(g: Graphics, { columns, rows, cellPx }: Viewport): void {
  const gap = 2 / cellPx;
  dashed(g, 5 / cellPx, () => {
    g.stroke(INK.muted);
    g.strokeWeight(1.5 / cellPx);
    g.rect(-gap, -gap, columns + 2 * gap, rows + 2 * gap, 0.2);
  });
}

export function drawScrollBars(
  g: Graphics,
  { area, origin, cellPx, columns, rows }: Viewport,
): void {
  const [across, down] = [area.width / (columns * cellPx), area.height / (rows * cellPx)];
  g.noStroke();
  g.fill(INK.text);
  if (across < 1) {
    g.rect(-origin.x * across, area.height - BAR_PX, area.width * across, BAR_PX, BAR_PX);
  }
  if (down < 1) g.rect(area.width - BAR_PX, -origin.y * down, BAR_PX, area.height * down, BAR_PX);
}

function outline(g: Graphics, { row, column }: Position, weight: number, inset: number): void {
  g.strokeWeight(weight);
  g.square(column + inset, row + inset, 1 - 2 * inset, 0.17);
}

function dashed(g: Graphics, dash: number, draw: () => void): void {
  g.push();
  g.drawingContext.setLineDash([dash, dash * 1.4]);
  draw();
  g.pop();
}
