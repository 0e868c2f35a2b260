import { givenCode, lineage, type Lab } from '../../project/lab-value.ts';
import { textOf } from '../../project/text.ts';
import { GIVEN } from './protocol.ts';

const EXPORTED_CLASS = /^export (?:default )?(?:abstract )?class (?!extends\b)([\w$]+)/gm;

/** Given code, with a last line that shows its classes to the guest. In a page it does nothing. */
export function withClassesNoted(source: string): string {
  const notes = namesIn(source).map(
    (name) => `${name} = globalThis.${GIVEN}?.('${name}', ${name}) ?? ${name};`,
  );
  return `${source}\n${notes.join(' ')}`;
}

/** Whether a file of a lab's given code exports this class, and speaks of this method. */
export function isGivenMethod(lab: Lab, base: string, method: string): boolean {
  return lineage(lab)
    .flatMap((each) => [...givenCode(each).values()])
    .map(textOf)
    .some((source) => namesIn(source).includes(base) && source.match(/[\w$]+/g)?.includes(method));
}

function namesIn(source: string): string[] {
  const code = source.replaceAll(/\/\*[^]*?\*\/|`[^`]*`/g, '');
  return [...code.matchAll(EXPORTED_CLASS)].map(([, name = '']) => name);
}
