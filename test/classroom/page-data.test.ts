import { expect } from 'chai';
import { packed, unpacked } from '../../classroom/grader/pages/page-data.ts';

describe("a page's data", () => {
  it('holds a repeated image once, and comes back as it was', () => {
    const image = 'data:image/png;base64,AAAA';
    const data = { a: [image, 'data:#0', { image }], b: 'data:##', 1: 'data:#0', image };
    expect(packed(data).split('AAAA')).to.have.length(2);
    expect(unpacked(packed(data))).to.deep.equal(data);
  });
});
