import { describeWrongGames } from './wrong-games.ts';

/** A fifth of a grading's time goes on the reference's patience with a request that it must refuse. */
const IMPATIENT = ['generator/puzzle-maker.ts', /MAX_ATTEMPTS = \d+/, 'MAX_ATTEMPTS = 50'];

describeWrongGames('binario', { isSlow: true, moreEdits: [IMPATIENT] });
