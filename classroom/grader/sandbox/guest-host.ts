import type { QuickJSContext } from 'quickjs-emscripten-core';
import { host } from '#host';
import type { PixelHost } from '../canvas/drawing.ts';
import { HOST } from './protocol.ts';

/** Gives a new QuickJS what guest/host.ts expects. These three functions are its only way out. */
export function provideHost(
  context: QuickJSContext,
  hasP5: boolean,
  pixels: PixelHost,
  callBack: (text: string) => string,
): void {
  const loader = hasP5 ? host.tool.p5Script() : 'undefined';
  const members = {
    isEager: hasP5 ? context.true : context.false,
    loadP5: context.unwrapResult(context.evalCode(loader, 'p5.js', { type: 'global' })),
    callBack: context.newFunction('callBack', (text) =>
      context.newString(callBack(context.getString(text))),
    ),
    read: context.newFunction('read', (drawing) =>
      context.newArrayBuffer(pixels.read(context.getString(drawing))),
    ),
    write: context.newFunction('write', (buffer, width) => {
      const bytes = context.getArrayBuffer(buffer).consume(({ value }) => value.slice());
      return context.newString(pixels.write(bytes.buffer, context.getNumber(width)));
    }),
  };
  const provided = context.newObject();
  for (const [name, member] of Object.entries(members)) context.setProp(provided, name, member);
  context.setProp(context.global, HOST, provided);
}
