// What a copier does to code. Each takes a solution's files, and gives them back changed.
import { transformSync } from 'esbuild';
import { format } from 'prettier';
import { nodesIn, parseCode, withEdits } from '../../classroom/project/syntax.ts';

const scriptsOf = (files) =>
  [...files].filter(([path]) => path.endsWith('.ts')).map(([path, bytes]) => [path, String(bytes)]);
const changed = (files, change) =>
  new Map(scriptsOf(files).map(([path, text]) => [path, Buffer.from(change(text))]));

export const textOfAll = (files) =>
  scriptsOf(files)
    .map(([, text]) => text)
    .join('\n');

/** All in one file, back to front, in another layout, with no comments, and with every long name changed. */
export async function renamed(files) {
  const kept =
    /^(constructor|public|function|interface|implements|extends|readonly|private|protected|override|abstract|return|import|export|undefined|typeof|switch|default|continue|static|instanceof|satisfies|delete|finally)$/;
  const texts = scriptsOf(files)
    .toReversed()
    .map(([, text]) =>
      text
        .replaceAll(/\/\*[^]*?\*\/|^\s*\/\/.*/gm, '')
        .replaceAll(/\b[a-z]\w{5,}/gi, (name) =>
          kept.test(name) ? name : `my_${name.length}${name.slice(0, 3)}`,
        ),
    );
  const style = {
    parser: 'typescript',
    printWidth: 50,
    useTabs: true,
    semi: false,
    arrowParens: 'avoid',
    trailingComma: 'none',
  };
  const formatted = await Promise.all(texts.map((text) => format(text, style)));
  return new Map([['game.ts', Buffer.from(formatted.join('\n'))]]);
}

/** Plain JavaScript: no types, modifiers, interfaces or fields in a constructor's parameters. */
export function untyped(files) {
  return changed(files, (text) => transformSync(text, { loader: 'ts' }).code);
}

export const IDLE = {
  short: [
    'void 0;',
    'var unused = 0;',
    'if (false) { console.log("never"); }',
    'Math.abs(1);',
    'for (let i = 0; i < 0; i++) {}',
  ],
  long: [
    'var spare = [1, 2, 3].map((n) => n * 2 + 1).length;',
    'if (Math.max(1, 2) < 0 && Date.now() < 0) { console.log("never", 1 + 2); }',
    '{ let sum = 0; for (let i = 0; i < 3; i++) sum += i * i; }',
  ],
};

/** With an idle statement before every so many of its own. */
export function padded(files, every, idle = IDLE.short) {
  return changed(files, (text) => {
    const edits = nodesIn(parseCode(text))
      .flatMap((node) => (node.type === 'BlockStatement' ? node.body : []))
      .filter((_, at) => at % every === 0)
      .map(({ start }, at) => [start, start, `${idle[at % idle.length]}\n`]);
    return withEdits(text, edits);
  });
}
