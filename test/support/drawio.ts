import { deflateRawSync, deflateSync } from 'node:zlib';

const xml = (text) =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');

export function shape(id, value, style = 'html=1;', parent = '1', place = '') {
  return `<mxCell id="${id}" value="${xml(value)}" style="${style}" vertex="1" parent="${parent}"><mxGeometry ${place} as="geometry"/></mxCell>`;
}

/** A class as draw.io's UML shapes have it: a title, and a cell for each member. */
export function classShape(id, title, rows = [], parent = '1') {
  return [
    shape(id, title, 'swimlane;fontStyle=1;childLayout=stackLayout;html=1;', parent),
    ...rows.map((row, at) => shape(`${id}-${at}`, row, 'text;strokeColor=none;html=1;', id)),
    shape(`${id}-line`, '', 'line;strokeWidth=1;', id),
  ].join('');
}

export function edge(source, target, style = '') {
  return `<mxCell id="${source}>${target}" style="${style}" edge="1" parent="1" source="${source}" target="${target}"/>`;
}

/** A file with a page for each list of cells. */
export function drawio(pages, { isCompressed = false } = {}) {
  const diagrams = pages.map((cells) => {
    const model = `<mxGraphModel><root><mxCell id="0"/><mxCell id="1" parent="0"/>${cells.join('')}</root></mxGraphModel>`;
    const packed = deflateRawSync(encodeURIComponent(model)).toString('base64');
    return `<diagram name="Page">\n${isCompressed ? packed : model}\n</diagram>`;
  });
  return `<mxfile>${diagrams.join('')}</mxfile>`;
}

/** The start of a PNG with one chunk of text. Its checksum is wrong, as draw.io's have been. */
export function pngWith(type, keyword, text) {
  const packing = { tEXt: '', zTXt: '\0', iTXt: '\x01\0\0\0' }[type];
  const content = packing ? deflateSync(text) : Buffer.from(text);
  const data = Buffer.concat([Buffer.from(`${keyword}\0${packing}`), content]);
  const length = Buffer.alloc(4);
  length.writeUInt32BE(data.length);
  const signature = Buffer.from('89504e470d0a1a0a', 'hex');
  return Buffer.concat([signature, length, Buffer.from(type), data, Buffer.alloc(4)]);
}
