import { expect } from 'chai';
import { paperworkOf } from '../../../classroom/grader/grading/penalties.ts';
import { readmeTemplate } from '../../../classroom/project/readme.ts';
import { findLab } from '../../../classroom/project/lab.ts';

const lab = findLab('dr-mario-basic');
const template = readmeTemplate(lab);
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

function lost(files) {
  const entries = Object.entries(files).map(([name, text]) => [
    `${lab.id}/${name}`,
    Buffer.from(text),
  ]);
  return paperworkOf(lab, new Map(entries)).penalties.map(({ id, points }) => `${id} ${points}`);
}

describe('penalties', () => {
  it('takes 10 for no diagram and 10 for no README', () => {
    expect(lost({})).to.deep.equal(['uml 10', 'readme 10']);
  });

  it('accepts a README under any usual name and encoding', () => {
    for (const name of ['README.md', 'readme.txt', 'README', 'ReadMe.md', 'README.md.txt']) {
      for (const text of [
        'No bugs.',
        '\ufeffÄrger\r\n',
        utf16('No bugs.'),
        utf16('No bugs.').swap16(),
      ]) {
        expect(lost({ [name]: text }), name).to.deep.equal(['uml 10']);
      }
    }
    expect(lost({ 'README.md': template.replace(/<!-- List.*-->/, 'None.') })).to.deep.equal([
      'uml 10',
    ]);
  });

  it('counts an empty or untouched README as missing, however it was saved', () => {
    const drawn = template.replace('<!-- diagrams -->', '$&\n![Overview](diagrams/overview.svg)');
    for (const text of [
      '',
      ' \r\n',
      template,
      drawn,
      template.replaceAll('\n', '\r\n'),
      utf16(template),
      '# Dr. Mario',
    ]) {
      expect(lost({ 'README.md': text })).to.include('readme 10');
    }
  });
});
