import { State } from '#framework';
import type { Site } from './site.ts';

export abstract class Phase extends State<Phase> {
  constructor(protected readonly site: Site) {
    super();
  }
}
