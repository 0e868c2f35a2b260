// How a game's types are checked, and the words for its errors, whichever TypeScript does it.
import { refusalIn, refusalOf } from '../../framework/machinery/p5/refusals.ts';

/** What differs from the tool's own tsconfig.json. */
export const GAME_OPTIONS = {
  // The editor knows the page's types too, for main.ts. A game must do without them.
  lib: ['es2023'],
  types: [],
  // It is a matter of style, and never the bug.
  noImplicitOverride: false,
};

const IN_A_TEST = /^[^:]*\.(test|spec)\.\w+:|^[^:]*:\d+: Cannot find name '(describe|suite)'/;

/** Takes and gives errors like `labs/a/src/b.ts:3: ...`. */
export function errorsToShow(errors: readonly string[]): string[] {
  // A student's own tests run under mocha and Node, whose names a game must do without.
  const tests = new Set(errors.filter((error) => IN_A_TEST.test(error)).map(fileOf));
  return errors.filter((error) => !tests.has(fileOf(error))).map(inOurWords);
}

/** TypeScript would have a game add the page's types, or Node's. It is told what the page says. */
export function inOurWords(error: string): string {
  const [, place, global, rest = ''] =
    /^(.*?:\d+): Cannot find name '(\w+)'\.(.*)/.exec(error) ?? [];
  if (global) {
    const isValue = /Do you need/.test(rest) || (rest === '' && /^[a-z]/.test(global));
    const words = isValue
      ? refusalIn(`ReferenceError: ${global} is not defined`)
      : refusalOf(global);
    return words ? `${place}: ${words}` : error;
  }
  const [, at, member = ''] =
    /^(.*?:\d+): Property '(\w+)' does not exist on type '(?:Graphics|p5)\b/.exec(error) ?? [];
  const words = refusalOf(member);
  return words ? `${at}: ${words}` : error.replace(/ Do you need to .*/, '');
}

export function fileOf(error: string): string {
  return error.replace(/:\d+: [^]*/, '');
}
