import type p5 from 'p5';
import type { Point, Size } from '../shapes/point.ts';
import type { SoundFile } from './sound-file.ts';

/** A CSS colour such as 'tomato', '#ff634780' or 'rgba(255, 99, 71, 0.5)', or a grey of 0 to 255. */
export type Colour = string | number;

/** One colour; a grey and its opacity; or red, green, blue and perhaps opacity, each 0 to 255. */
export type ColourArguments =
  | [colour: Colour | p5.Color]
  | [grey: number, opacity: number]
  | [red: number, green: number, blue: number, opacity?: number];

/** A drawing that never changes, for `stamp`. Its `draw` must set every style that it relies on. */
export interface Sprite {
  /** The box that holds all of the drawing, in whole pixels. */
  readonly bounds: Point & Size;
  draw(g: Graphics): void;
}

/** What a game has on top of p5's own methods and types. */
export interface P5Additions {
  /**
   * Draws a sprite with its origin at (x, y), from pixels that are kept for as long as the sprite
   * is. Use it if hundreds of shapes make a frame slow.
   */
  stamp(sprite: Sprite, x: number, y: number): void;
  /** Sets the game's size, and gives it: `readonly size = p.createCanvas(400, 300)`. */
  createCanvas(width: number, height: number): Size;
  loadSound(file: string, onLoad?: (sound: SoundFile) => void): SoundFile;
  /** A game needs neither, so they do nothing. */
  soundFormats(...formats: string[]): void;
  userStartAudio(): Promise<void>;
  createGraphics(width: number, height: number): Graphics & p5.Graphics;
  /** Takes a key's name as an `Input` has it, such as 'KeyA', as well as p5's numbers. */
  keyIsDown(key: string): boolean;

  background(...colour: ColourArguments): void;
  fill(...colour: ColourArguments): void;
  stroke(...colour: ColourArguments): void;
  rect(x: number, y: number, width: number, height: number, ...radii: number[]): void;
  square(x: number, y: number, side: number, ...radii: number[]): void;
}

/** p5 itself, in the browser and in the grader. Each frame starts blank: see docs/coming-from-p5.md. */
export type Graphics = P5Additions & p5;
