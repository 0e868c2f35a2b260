import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { standInPage } from './stand-in-page.ts';

/** p5's own file, as the text of a function that takes a stand-in page and gives p5. */
export function p5Script(): string {
  const source = readFileSync(createRequire(import.meta.url).resolve('p5'), 'utf8')
    // QuickJS can't read a method call straight after a hexadecimal number.
    .replace('0xde0b6b3a7640080.toFixed', '(0xde0b6b3a7640080).toFixed');
  const names = Object.keys(standInPage()).join(', ');
  return `(function ({ ${names} }) { var module = { exports: {} }, exports, global, process, regeneratorRuntime; exports = module.exports; ${source}\nreturn module.exports; })`;
}
