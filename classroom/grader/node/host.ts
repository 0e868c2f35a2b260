// The grader's host on Node, which package.json names '#host'.
import { inspect } from 'node:util';
import { createContext, Script } from 'node:vm';
import * as esbuild from 'esbuild';
import { fingerprintOf } from '../../project/write-files.ts';
import type { Host } from '../grading/host.ts';
// Under plain mocha, a later import() would load the sandbox's classes a second time.
import { localSubject } from './local-subject.ts';
import * as tool from './scripts.ts';
import { skiaCanvas } from './skia.ts';
import { Zip } from './zip.ts';

const RUN_WORK = new Script('work()');
const context = createContext({ work: undefined });

export const host: Host = {
  esbuild,
  tool,
  canvas: skiaCanvas,

  endsWithin(seconds, work) {
    try {
      context.work = work;
      RUN_WORK.runInContext(context, { timeout: Math.ceil(1000 * seconds) });
      return true;
    } catch (error) {
      if (Object(error).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return false;
      throw error;
    }
  },

  async readTypes(lab, files) {
    const { withReachedCode } = await import('./submitted-code.ts');
    return withReachedCode(lab, files, (code) => code);
  },

  async openZip({ buffer, byteOffset, length }, name) {
    return (await Zip.of(Buffer.from(buffer, byteOffset, length), name)).entries;
  },

  fingerprint: (data) => fingerprintOf(typeof data === 'string' ? Buffer.from(data) : data),
  inspect: (value) => inspect(value, { depth: 4, breakLength: 44, sorted: true }),
  localSubject: (file) => localSubject(file),
};
