const MARKUP = new RegExp(
  [
    // Escapes, functions, variables, quotes, and whatever isn't printable.
    /[\\%$~"“”«»\p{C}\p{Zl}\p{Zp}]/u,
    // The first character of a pair that means bold, struck out, a link, a stereotype and so on.
    /([*/_[{<=-])(?=\1)/u,
    // Comments, character references, and modifiers such as {static}.
    /\/(?=')|(?<=')\/|&(?=#)|\{(?! )/u,
    // Tags. Any other `<` stays, so that `Array<Cell>` is still easy to read in the file.
    /<(?![a-z])|<(?=[biusw]\b|(?:back|center|code|color|del|font|img|latex|left|math|plain|qrcode|right|size|space|strike|style|sub|sup|text)\b)/u,
    // Lists, headings, tables, rules and directives.
    /^[^\p{L}\d#<([']/u,
  ]
    .map(({ source }) => source)
    .join('|'),
  'giu',
);

/** Makes text from the source stay text, by spelling as a code point what PlantUML would act on. */
export function escape(text: string): string {
  return text.replaceAll(/\p{Cc}|\p{Cs}|[\ufffe\uffff]/gu, ' ').replaceAll(MARKUP, codePoint);
}

export function shorten(text: string, length: number): string {
  const letters = Array.from(text);
  return letters.length > length ? `${letters.slice(0, length - 1).join('')}…` : text;
}

export function codePoint(character: string): string {
  return `<U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}>`;
}
