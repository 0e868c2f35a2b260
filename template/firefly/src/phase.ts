import { State } from '#framework';
import type { Firefly } from './firefly.ts';

export abstract class Phase extends State<Phase> {
  abstract readonly won: boolean;

  constructor(protected readonly firefly: Firefly) {
    super();
  }
}
