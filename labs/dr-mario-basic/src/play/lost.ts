import { Step } from './step.ts';

/** A pill has settled in the top row. */
export class Lost extends Step {
  readonly name = 'lost';
  override readonly lost = true;
}
