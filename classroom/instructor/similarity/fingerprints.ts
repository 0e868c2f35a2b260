import { WinnowFilter } from '@dodona/dolos-core';
import tokensIn from 'js-tokens';

/** So many tokens in a row make a fingerprint, and one is kept from each window of them. */
const FILTER = new WinnowFilter(24, 12);

/** Any other word is a name, which a copier may change. */
const KEYWORDS = new Set(
  `break case catch class continue default do else extends false for function get if implements in
   instanceof interface new null of return set super switch this throw true try typeof undefined while yield`.split(
    /\s+/,
  ),
);
/** What a formatter or a linter adds and removes. */
const LAYOUT = new Set([
  '{',
  '}',
  ';',
  ',',
  'export',
  'public',
  'private',
  'protected',
  'readonly',
  'override',
  'const',
  'let',
  'var',
]);
const IMPORTS = /^\s*(import|export)\b[\w\s{},*]*\bfrom\s*['"].*/gm;

/** A stretch of code that stays the same when it is renamed, reformatted or moved. */
export interface Fingerprint {
  readonly hash: number;
  readonly firstLine: number;
  readonly lastLine: number;
}

export function fingerprintsOf(source: string): Fingerprint[] {
  const tokens: string[] = [];
  const lines: number[] = [];
  let line = 1;
  const code = source
    .replaceAll(/\r\n?/g, '\n')
    .replaceAll(IMPORTS, (text) => text.replaceAll(/./g, ''));
  for (const { type, value } of tokensIn(code)) {
    if (!/Comment|WhiteSpace|LineTerminator/.test(type) && !LAYOUT.has(value)) {
      const isKept = type === 'Punctuator' || type === 'NumericLiteral' || KEYWORDS.has(value);
      tokens.push(isKept ? value : /Identifier/.test(type) ? 'name' : 'text');
      lines.push(line);
    }
    for (let at = value.indexOf('\n'); at >= 0; at = value.indexOf('\n', at + 1)) line++;
  }
  return FILTER.fingerprints(tokens).map(({ hash, start, stop }) => ({
    hash,
    firstLine: lines[start] ?? 1,
    lastLine: lines[stop] ?? line,
  }));
}
