import type { Graphics } from '#framework';

export type Mood = 'calm' | 'blinking' | 'alarmed' | 'laughing';

/** How a virus holds itself in one frame. */
export interface Pose {
  readonly mood: Mood;
  /** Where it is in its dance, from -1 to 1. */
  readonly beat: number;
  /** Which way it looks, from -1 (left) to 1 (right). */
  readonly gaze: number;
}

/** How far the eyes and the mouth are open, each from 0 to 1. */
export interface Face {
  readonly eyes: number;
  readonly mouth: number;
}

const FACES: Record<Mood, Face> = {
  calm: { eyes: 1, mouth: 0 },
  blinking: { eyes: 0.1, mouth: 0 },
  alarmed: { eyes: 1.15, mouth: 1 },
  laughing: { eyes: 0.4, mouth: 1 },
};

/** The look of one colour's viruses. Subclasses draw the parts, one cell wide, about the origin. */
export abstract class Species {
  draw(g: Graphics, pose: Pose): void {
    this.drawBody(g, pose);
    this.drawEyes(g, pose, FACES[pose.mood]);
    this.drawMouth(g, pose, FACES[pose.mood]);
  }

  protected abstract drawBody(g: Graphics, pose: Pose): void;

  protected abstract drawEyes(g: Graphics, pose: Pose, face: Face): void;

  protected abstract drawMouth(g: Graphics, pose: Pose, face: Face): void;
}
