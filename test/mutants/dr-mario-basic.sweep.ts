import { MUTANTS } from './dr-mario-basic.ts';
import { describeMutants } from './mutants.ts';

describeMutants('dr-mario-basic', MUTANTS);
