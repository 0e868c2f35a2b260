// A student may add to their copy of the framework. The grader uses its own, which then lacks that.
import { host } from '#host';
import { textOf } from '../../project/text.ts';
import type { Entry } from './entry.ts';
import { SCRIPT, type Files } from './files.ts';

/** A function, class or member that a student's framework has, and their game uses. */
export interface Addition {
  readonly name: string;
  /** Like 'framework/game/grid.ts'. */
  readonly file: string;
  /** The game makes something of that name itself, so it may mean that one. */
  readonly isAmbiguous: boolean;
}

/** The part that a game can import. */
const FRAMEWORK = /(?:^|\/)(framework\/(?!(?:machinery|headless|sketch|p5)\/)[\w/-]+\.ts)$/;

/** An older framework adds nothing: all that it offers to games is still in ours. */
export async function additionsIn(entries: readonly Entry[], files: Files): Promise<Addition[]> {
  const found: { name: string; file: string }[] = [];
  for (const entry of entries) {
    const file = FRAMEWORK.exec(entry.path)?.[1];
    if (!file) continue;
    const theirs = textOf(await entry.read());
    const ours = ourText(file);
    if (theirs === ours) continue;
    const known = new Set([
      ...(await namesMadeBy(ours)),
      ...(ourText('framework/index.ts').match(/\w+/g) ?? []),
      ...[...theirs.matchAll(/\bprivate (?:readonly )?(\w+)/g)].map(([, name]) => name),
    ]);
    for (const name of await namesMadeBy(theirs)) if (!known.has(name)) found.push({ name, file });
  }
  if (found.length === 0) return [];

  const texts = [...files].filter(([path]) => SCRIPT.test(path)).map(([, bytes]) => textOf(bytes));
  const used = new Set(texts.flatMap((text) => text.match(/\w+/g) ?? []));
  const own = new Set((await Promise.all(texts.map(namesMadeBy))).flat());
  return found
    .filter(({ name }) => used.has(name))
    .map((addition) => ({ ...addition, isAmbiguous: own.has(addition.name) }));
}

function ourText(file: string): string {
  return textOf(host.tool.frameworkFiles().get(file) ?? new Uint8Array());
}

/** esbuild drops the types, and lays the rest out so that indentation tells a class's members. */
async function namesMadeBy(source: string): Promise<string[]> {
  const { code } = await host.esbuild
    .transform(source, { loader: 'ts' })
    .catch(() => ({ code: '' }));
  const classes = (code.match(/^(?:export )?(?:default )?class [^]*?^\}/gm) ?? []).join('\n');
  return [
    ...code.matchAll(/^(?:export )?(?:function\*?|class|const|let|var) (\w+)/gm),
    ...classes.matchAll(/^ {2}(?:static )?(?:[gs]et )?(?!constructor\b)(\w+)(?:[(;]| =)/gm),
  ].map(([, name = '']) => name);
}
