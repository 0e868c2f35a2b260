import { assert } from 'chai';
import { canTests } from './can-tests.ts';
import { Can } from './can.ts';

describe('Can', () => canTests({ it, assert, newCan: () => new Can() }));
