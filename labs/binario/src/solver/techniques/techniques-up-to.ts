import { DIFFICULTIES, type Difficulty } from '../../../contract.ts';
import { CompletionsTechnique } from './completions-technique.ts';
import { CountTechnique } from './count-technique.ts';
import { DiagonalTechnique } from './diagonal-technique.ts';
import { LastMarkTechnique } from './last-mark-technique.ts';
import { RunTechnique } from './run-technique.ts';
import type { Technique } from './technique.ts';
import { TwinTechnique } from './twin-technique.ts';

/** In the order in which a hint tries them: the easiest to spot comes first. */
const EVERY_TECHNIQUE: readonly Technique[] = [
  new RunTechnique(),
  new CountTechnique(),
  new DiagonalTechnique(),
  new TwinTechnique(),
  new LastMarkTechnique(),
  new CompletionsTechnique(),
];

/** The techniques of this difficulty and of all easier ones. */
export function techniquesUpTo(difficulty: Difficulty): Technique[] {
  const limit = DIFFICULTIES.indexOf(difficulty);
  return EVERY_TECHNIQUE.filter((technique) => DIFFICULTIES.indexOf(technique.difficulty) <= limit);
}
