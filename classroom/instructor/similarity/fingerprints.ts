import type { Node } from '@babel/types';
import { WinnowFilter } from '@dodona/dolos-core';
import { SCRIPT, type Files } from '../../grader/submissions/files.ts';
import { parseFile } from '../../project/syntax.ts';

/** So many tokens in a row make a fingerprint, and one is kept from each window of them. */
const FILTER = new WinnowFilter(12, 6);
/** A shorter statement or member is passed over: anyone would write it so, and it is what a copy is padded with. */
const LEAST_TOKENS = 10;
/** A shorter file could make no pair, so nothing is lost if it can't be parsed. */
const LEAST_BYTES = 200;

/** What a formatter, a linter or a type adds around code. Only what is inside counts. */
const WRAPPERS = new Set([
  'Program',
  'BlockStatement',
  'ExpressionStatement',
  'VariableDeclaration',
  'ExportNamedDeclaration',
  'ExportDefaultDeclaration',
  'PrivateName',
  'TSAsExpression',
  'TSSatisfiesExpression',
  'TSNonNullExpression',
  'TSTypeAssertion',
  'TSParameterProperty',
]);
/** Types, and the lists of what a file imports and exports. */
const LEFT_OUT = /^(TS|Import|Export)/;

/** A stretch of code that stays the same when it is renamed, reformatted, moved, padded or untyped. */
export interface Fingerprint {
  readonly hash: number;
  readonly firstLine: number;
  readonly lastLine: number;
}

/** The hashes of each file's fingerprints, by its path. One that can't be parsed has `null`. */
export type Hashes = Readonly<Record<string, readonly number[] | null>>;

export function hashesIn(files: Files): Hashes {
  const scripts = [...files].filter(([path]) => SCRIPT.test(path));
  return Object.fromEntries(
    scripts.map(([path, bytes]) => {
      const hashes = fingerprintsOf(path, bytes)?.map(({ hash }) => hash);
      return [path, hashes ?? (bytes.length < LEAST_BYTES ? [] : null)];
    }),
  );
}

/** Gives nothing if the code can't be parsed. */
export function fingerprintsOf(path: string, bytes: Uint8Array): Fingerprint[] | undefined {
  const program = parseFile(path, bytes);
  if (!program) return undefined;
  const tokens: string[] = [];
  const lines: number[] = [];

  function read(node: Node): void {
    if (!WRAPPERS.has(node.type)) {
      if (LEFT_OUT.test(node.type)) return;
      tokens.push(tokenOf(node));
      lines.push(node.loc?.start.line ?? 1);
    }
    for (const [key, part] of Object.entries(node)) {
      if (typeof part?.type === 'string') read(part);
      if (!Array.isArray(part)) continue;
      for (const item of part.filter(Boolean)) {
        const { length } = tokens;
        read(item);
        const isStatement = key === 'body' || key === 'consequent';
        if (isStatement && tokens.length < length + LEAST_TOKENS) {
          tokens.length = lines.length = length;
        }
      }
    }
  }

  try {
    read(program);
  } catch (error) {
    // The parser reads a chain of any length with a loop, and it may be too deep to follow.
    if (error instanceof RangeError) return undefined;
    throw error;
  }
  return FILTER.fingerprints(tokens).map(({ hash, start, stop }) => ({
    hash,
    firstLine: lines[start] ?? 1,
    lastLine: lines[stop] ?? 1,
  }));
}

/** Names and texts are all alike, since a copier may change them. */
function tokenOf(node: Node): string {
  if (node.type === 'NumericLiteral') return String(node.value);
  if ('operator' in node) return String(node.operator).replace(/(?<=[=!]=)=/, '');
  return node.type.replace(/Private|Optional/, '');
}
