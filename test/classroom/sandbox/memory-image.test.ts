import { expect } from 'chai';
import RELEASE_SYNC from '@jitl/quickjs-wasmfile-release-sync';
import { newQuickJSWASMModuleFromVariant, newVariant } from 'quickjs-emscripten-core';
import { MemoryImage } from '../../../classroom/grader/sandbox/memory-image.ts';

/** It uses the static variables of the C library and of QuickJS, the heap, and all the stack it may. */
const WORK = `
  let depth = 0;
  const dive = () => { depth++; dive(); };
  try { dive(); } catch {}
  JSON.stringify([depth, new Date(0).toISOString(), (0.1).toFixed(20), 'É'.normalize('NFD'),
    /\\p{L}+/u.exec('é1')[0], Array(1e5).fill(1).sort().length, String(2n ** 200n)])`;

describe("an image of QuickJS's memory", () => {
  let memory, context, image;
  const run = (code) =>
    context.unwrapResult(context.evalCode(code)).consume(context.getString.bind(context));
  const bytes = () => Buffer.from(new Uint8Array(memory.buffer));

  beforeEach(async () => {
    memory = new WebAssembly.Memory({ initial: 256, maximum: 1024 });
    const variant = newVariant(RELEASE_SYNC, { wasmMemory: memory });
    context = (await newQuickJSWASMModuleFromVariant(variant)).newRuntime().newContext();
    context.runtime.setMaxStackSize(128 * 1024);
    image = new MemoryImage(memory);
    image.capture();
  });

  it('lets a program run again as if for the first time', () => {
    const first = run(WORK);
    image.restore();
    expect(run(WORK)).to.equal(first);
  });

  it('puts every byte back when it also wipes', () => {
    const before = bytes();
    run(WORK);
    expect(bytes().equals(before), 'the same after work').to.equal(false);
    image.restoreAndWipe();
    expect(bytes().equals(before), 'the same once restored').to.equal(true);
  });

  it('can be taken again of a memory that has grown', () => {
    run(`var big = 'ab'.repeat(1e7); ''`);
    image.capture();
    run(`big = 'c'.repeat(1e6); ''`);
    image.restore();
    expect(run('big.length + big.slice(-2)')).to.equal('20000000ab');
  });
});
