import { State } from '#framework';
import type { Lake } from '../given/lake.ts';

export abstract class Phase extends State<Phase> {
  constructor(protected readonly lake: Lake) {
    super();
  }
}
