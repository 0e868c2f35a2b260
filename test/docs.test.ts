import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect } from 'chai';
import { ROOT } from './support/arcade.ts';

const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...['docs', 'framework', 'labs', 'examples'].flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
      .filter((name) => name.endsWith('.md'))
      .map((name) => join(folder, name)),
  ),
];
const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const squeezed = (code) => code.replaceAll(/\s+/g, '');

describe('the docs', () => {
  it('link only to files that exist', () => {
    const links = PAGES.flatMap((page) =>
      [...read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) =>
        join(dirname(page), target),
      ),
    );
    expect(links.length).to.be.above(20);
    expect(links.filter((path) => !existsSync(join(ROOT, path)))).to.deep.equal([]);
  });

  it('link only to headings that exist', () => {
    const anchorsOf = (page) =>
      [...read(page).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
        heading
          .toLowerCase()
          .replaceAll(/[^\w -]/g, '')
          .replaceAll(' ', '-'),
      );
    const links = PAGES.flatMap((page) =>
      [...read(page).matchAll(/\]\((?!https?:)([^)#]*)#([^)]+)/g)].map(([, target, anchor]) => [
        target ? join(dirname(page), target) : page,
        anchor,
      ]),
    );
    expect(links.length).to.be.above(20);
    expect(links.filter(([page, anchor]) => !anchorsOf(page).includes(anchor))).to.deep.equal([]);
  });

  it('quote the code as it is', () => {
    const quotes = PAGES.flatMap((page) => [
      ...read(page).matchAll(/```ts\n\/\/ (\S+\.ts)\n([^]*?)```/g),
    ]);
    expect(quotes.length).to.be.above(3);
    for (const [, path, code] of quotes) {
      expect(squeezed(read(path)), path).to.contain(squeezed(code));
    }
  });
});
