/** What a default export with no name is called: `Wheel`, in wheel.ts or wheel/index.ts. */
export function nameOfModule(file: string): string {
  const [name = '', folder = ''] = file.split(/[/\\]/).toReversed();
  const [stem = ''] = name.split('.');
  const word = stem === 'index' ? folder : stem;
  return word.replaceAll(/(?:^|[-_ ]+)(.)/gu, (_, letter: string) => letter.toUpperCase());
}
