import { expect } from 'chai';
import { newQuickJSWASMModuleFromVariant, newVariant, RELEASE_SYNC } from 'quickjs-emscripten';
import { MemoryImage, stackOf } from '../../../classroom/grader/sandbox/memory-image.ts';

const MB = 1024 * 1024;
/** It uses the static variables of the C library and of QuickJS, the heap, and all the stack it may. */
const WORK = `
  let depth = 0;
  const dive = () => { depth++; dive(); };
  try { dive(); } catch {}
  JSON.stringify([depth, new Date(0).toISOString(), (0.1).toFixed(20), 'É'.normalize('NFD'),
    /\\p{L}+/u.exec('é1')[0], Array(1e5).fill(1).sort().length, String(2n ** 200n)])`;

// These fail if a new QuickJS lays its memory out differently.
describe("stackOf, the guess at where QuickJS's stack is", () => {
  let memory, context, stack;
  const run = (code) =>
    context.unwrapResult(context.evalCode(code)).consume(context.getString.bind(context));
  const bytes = (start, end) => Buffer.from(memory.buffer).subarray(start, end);

  beforeEach(async () => {
    memory = new WebAssembly.Memory({ initial: 256, maximum: 1024 });
    const variant = newVariant(RELEASE_SYNC, { wasmMemory: memory });
    context = (await newQuickJSWASMModuleFromVariant(variant)).newRuntime().newContext();
    context.runtime.setMaxStackSize(128 * 1024);
    stack = stackOf(memory);
  });

  it('finds megabytes of which a program writes only the top', () => {
    expect(stack.end - stack.start).to.be.within(4 * MB, 5 * MB);
    run(WORK);
    const isUsed = (start, end) => bytes(start, end).some((byte) => byte !== 0);
    expect(isUsed(stack.start, stack.end - MB / 4), 'below the top').to.equal(false);
    expect(isUsed(stack.end - MB / 4, stack.end), 'the top').to.equal(true);
  });

  it('finds nothing that QuickJS keeps between calls', () => {
    const image = new MemoryImage(memory, stack);
    const first = run(WORK);
    image.restore();
    bytes(stack.start, stack.end).fill(0xa5);
    expect(run(WORK)).to.equal(first);
  });

  it('leaves an image all the rest to put back', () => {
    const outside = () => Buffer.concat([bytes(0, stack.start), bytes(stack.end, 16 * MB)]);
    const [image, before] = [new MemoryImage(memory, stack), outside()];
    run(WORK);
    expect(outside().equals(before), 'the same after work').to.equal(false);
    image.restoreAndWipe();
    expect(outside().equals(before), 'the same once restored').to.equal(true);
  });

  it('gives up, so that all is copied, in a memory that has no such place', () => {
    bytes().fill(1);
    expect(stackOf(memory)).to.deep.equal({ start: 0, end: 0 });
  });
});
