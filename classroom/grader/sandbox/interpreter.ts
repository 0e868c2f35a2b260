import RELEASE_SYNC from '@jitl/quickjs-wasmfile-release-sync';
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
} from 'quickjs-emscripten-core';
import { host } from '#host';
import { pixelHost } from '../canvas/pixel-host.ts';
import { Budget } from './budget.ts';
import type { Bundle } from './bundle.ts';
import { provideHost } from './guest-host.ts';
import { MemoryImage } from './memory-image.ts';
import { BRIDGE, METER, SOLUTION_FILE } from './protocol.ts';
import { explain, OUT_OF_MEMORY, SolutionError, TOO_DEEP } from './solution-error.ts';
import type { Effort } from './wall-clock.ts';

const PAGES_PER_MB = 16;
/** 64 for a submission, and the rest for p5. */
const MEMORY_MB = 72;
/** About 700 nested calls. With more, the host's own stack overflows first. */
const STACK_BYTES = 128 * 1024;
/** QuickJS asks whether to stop once in so many calls and turns of a loop. */
const STEPS_PER_CHECK = 10_000;
/** Painting for the guest is paid for in steps, at about the rate that takes the same time. */
const WORK_PER_STEP = 50;
/** For a call of a test's function, and one for each character sent, since a spy keeps them all. */
const CALLBACK_STEPS = 50;
const MAX_ANSWER_LENGTH = 8 * 1024 * 1024;

/** One QuickJS, with the guest script in it. It has no files, network, clock or process. */
export class Interpreter {
  /** Set while the interpreter runs. If it is still set later, it was cut off and is unusable. */
  broken = false;
  private budget = new Budget();
  /** The time of the calls that have ended under this budget, and the start of the latest. */
  private time = { ms: 0, since: 0 };
  private bundle?: Bundle;
  private onCallback?: (text: string) => string;
  private readonly meter: QuickJSHandle;
  private readonly bridge: QuickJSHandle;
  /** Its memory with no solution, and with the latest one just loaded. */
  private readonly blank: MemoryImage;
  readonly loaded: MemoryImage;

  static async create(hasP5: boolean): Promise<Interpreter> {
    // QuickJS's own memory limit doesn't hold. The cap on WebAssembly's memory does.
    const wasmMemory = new WebAssembly.Memory({
      initial: 16 * PAGES_PER_MB,
      maximum: MEMORY_MB * PAGES_PER_MB,
    });
    const [quickJs, script] = await Promise.all([
      newQuickJSWASMModuleFromVariant(newVariant(RELEASE_SYNC, { wasmMemory })),
      host.tool.guestScript(),
    ]);
    return new Interpreter(quickJs.newRuntime().newContext(), wasmMemory, script, hasP5);
  }

  private constructor(
    private readonly context: QuickJSContext,
    memory: WebAssembly.Memory,
    script: string,
    hasP5: boolean,
  ) {
    context.runtime.setMaxStackSize(STACK_BYTES);
    provideHost(
      context,
      hasP5,
      pixelHost(
        () => this.bundle?.images,
        (work) => this.charge(work / WORK_PER_STEP),
      ),
      (text) => this.callBack(text),
    );
    context.unwrapResult(context.evalCode(script, 'guest.js', { type: 'global' })).dispose();
    this.bridge = context.getProp(context.global, BRIDGE);
    this.meter = context.getProp(context.global, METER);
    for (const name of [BRIDGE, METER]) context.setProp(context.global, name, context.undefined);
    context.runtime.setInterruptHandler(() => this.spend(STEPS_PER_CHECK));
    this.loaded = new MemoryImage(memory);
    this.blank = new MemoryImage(memory);
    this.blank.capture();
  }

  allow(budget: Budget): void {
    this.budget = budget;
    this.time = { ms: 0, since: 0 };
  }

  /** What it has done under this budget, also in a call that was cut off. */
  effort(): Effort {
    const { ms, since } = this.time;
    const cutOffMs = this.broken ? performance.now() - since : 0;
    return { steps: this.budget.used, seconds: (ms + cutOffMs) / 1000 };
  }

  /** Forgets any earlier solution, and runs this one's top level. */
  load(bundle: Bundle): string {
    this.blank.restoreAndWipe();
    return this.run(bundle, () =>
      this.context.evalCode(bundle.code, SOLUTION_FILE, { type: 'global' }),
    );
  }

  ask(bundle: Bundle, request: string, onCallback: (text: string) => string): string {
    const { context } = this;
    this.onCallback = onCallback;
    return this.run(bundle, () =>
      context
        .newString(request)
        .consume((text) => context.callFunction(this.bridge, context.undefined, text)),
    );
  }

  private run(bundle: Bundle, work: () => ReturnType<QuickJSContext['evalCode']>): string {
    const { context } = this;
    let answer: string;
    let failure: { message: string; stack: string } | undefined;
    // Only a test that expects a failure asks again after one.
    if (this.broken) throw new SolutionError('memory', OUT_OF_MEMORY);
    this.bundle = bundle;
    this.time.since = performance.now();
    this.broken = true;
    try {
      const result = work();
      const handle = result.error ?? result.value;
      answer = context.typeof(handle) === 'string' ? context.getString(handle) : '';
      if (result.error) {
        failure = { message: this.textOf(handle, 'message'), stack: this.textOf(handle, 'stack') };
      }
      handle.dispose();
    } catch (error) {
      // The host's stack overflowed inside QuickJS, or QuickJS met a full memory and trapped.
      if (error instanceof RangeError) throw new SolutionError('recursion', TOO_DEEP);
      if (error instanceof WebAssembly.RuntimeError) {
        throw new SolutionError('memory', OUT_OF_MEMORY);
      }
      throw error;
    }
    this.broken = false;
    this.time.ms += performance.now() - this.time.since;

    const places = failure && bundle.placesIn(failure.stack);
    this.budget.settle(() => this.earned(), places);
    if (failure) throw explain(failure.message || 'out of memory', places);
    if (answer === '' || answer.length > MAX_ANSWER_LENGTH) throw explain('out of memory');
    return answer;
  }

  /** The test's function runs in the middle of a call, and may ask something itself. */
  private callBack(text: string): string {
    this.charge(CALLBACK_STEPS + text.length);
    this.time.ms += performance.now() - this.time.since;
    this.broken = false;
    const answer = this.onCallback?.(text) ?? '{}';
    if (this.broken) throw new Error('out of memory');
    this.time.since = performance.now();
    this.broken = true;
    return answer;
  }

  private charge(steps: number): void {
    if (this.spend(steps)) throw new Error('It has no steps left.');
  }

  private spend(steps: number): boolean {
    host.onSteps?.(steps);
    return this.budget.spend(steps, this.earned());
  }

  private earned(): number {
    const { context } = this;
    return context.getProp(this.meter, 'earned').consume((value) => context.getNumber(value));
  }

  private textOf(error: QuickJSHandle, member: string): string {
    const { context } = this;
    return context
      .getProp(error, member)
      .consume((value) => (context.typeof(value) === 'string' ? context.getString(value) : ''));
  }
}
