import type { Point, Size } from '../shapes/point.ts';

/** A CSS colour such as 'tomato', '#ff634780' or 'rgba(255, 99, 71, 0.5)', or a grey of 0 to 255. */
export type Colour = string | number;

/** One colour; a grey and its opacity; or red, green, blue and perhaps opacity, each 0 to 255. */
export type ColourArguments =
  | [colour: Colour]
  | [grey: number, opacity: number]
  | [red: number, green: number, blue: number, opacity?: number];

/** A drawing that never changes, for `stamp`. Its `draw` must set every style that it relies on. */
export interface Sprite {
  /** The box that holds all of the drawing, in whole pixels. */
  readonly bounds: Point & Size;
  draw(g: Graphics): void;
}

/**
 * The part of p5 that a game may use, with p5's own names and arguments. In the browser this is the
 * real p5; in a test it is a recorder. Every frame starts blank, with p5's default styles.
 */
export interface Graphics {
  readonly CENTER: 'center';
  readonly CORNER: 'corner';
  readonly LEFT: 'left';
  readonly RIGHT: 'right';
  readonly TOP: 'top';
  readonly BOTTOM: 'bottom';
  readonly BASELINE: 'alphabetic';
  readonly NORMAL: 'normal';
  readonly BOLD: 'bold';
  readonly ITALIC: 'italic';
  readonly CLOSE: 'close';

  background(...colour: ColourArguments): void;
  fill(...colour: ColourArguments): void;
  noFill(): void;
  stroke(...colour: ColourArguments): void;
  noStroke(): void;
  strokeWeight(pixels: number): void;

  point(x: number, y: number): void;
  line(x1: number, y1: number, x2: number, y2: number): void;
  circle(x: number, y: number, diameter: number): void;
  ellipse(x: number, y: number, width: number, height?: number): void;
  /** Angles are in radians, clockwise from three o'clock. */
  arc(x: number, y: number, width: number, height: number, start: number, stop: number): void;
  /** One radius rounds all corners; four go clockwise from the top left. */
  rect(x: number, y: number, width: number, height: number, ...radii: number[]): void;
  square(x: number, y: number, side: number, ...radii: number[]): void;
  rectMode(mode: 'corner' | 'center'): void;
  triangle(x1: number, y1: number, x2: number, y2: number, x3: number, y3: number): void;
  beginShape(): void;
  vertex(x: number, y: number): void;
  endShape(mode?: 'close'): void;

  text(text: string | number, x: number, y: number): void;
  textSize(pixels: number): void;
  textFont(family: string): void;
  textStyle(style: 'normal' | 'bold' | 'italic'): void;
  textAlign(
    horizontal: 'left' | 'center' | 'right',
    vertical?: 'top' | 'center' | 'bottom' | 'alphabetic',
  ): void;

  push(): void;
  pop(): void;
  translate(x: number, y: number): void;
  rotate(radians: number): void;
  scale(x: number, y?: number): void;

  /**
   * The one method that p5 lacks. It draws a sprite with its origin at (x, y), from pixels that are
   * kept for as long as the sprite is. Use it if hundreds of shapes make a frame slow.
   */
  stamp(sprite: Sprite, x: number, y: number): void;
}
