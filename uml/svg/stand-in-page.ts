import { ASCENT, DESCENT, textWidth } from './arial.ts';

/** As much of a browser's element as PlantUML uses to build an SVG and to measure text. */
class StandInElement {
  readonly style = {};
  readonly ownerDocument = page;
  textContent = '';
  private readonly attributes = new Map<string, string>();
  private children: (StandInElement | string)[] = [];

  constructor(private readonly tag: string) {}

  setAttribute(name: string, value: string | number): void {
    this.attributes.set(name, String(value));
  }

  appendChild(child: StandInElement | string): void {
    this.children.push(child);
  }

  removeChild(child: StandInElement): void {
    this.children = this.children.filter((other) => other !== child);
  }

  getBBox(): object {
    const size = Number(this.attributes.get('font-size'));
    const width = textWidth(this.textContent, size, this.attributes.get('font-weight') === 'bold');
    return { x: 0, y: 0, width, height: size * (ASCENT + DESCENT) };
  }

  getContext(): object {
    return {
      font: '',
      measureText(this: { font: string }, text: string) {
        const size = Number(/([\d.]+)px/.exec(this.font)?.[1]);
        return {
          width: textWidth(text, size, this.font.includes('bold')),
          actualBoundingBoxAscent: size * ASCENT,
          actualBoundingBoxDescent: size * DESCENT,
          fontBoundingBoxAscent: size * ASCENT,
          fontBoundingBoxDescent: size * DESCENT,
        };
      },
    };
  }

  toString(): string {
    const attributes = [...this.attributes]
      .filter(([name]) => !NEEDLESS.has(name))
      .map(([name, value]) => ` ${name}="${escapeXml(value)}"`)
      .join('');
    const content = escapeXml(this.textContent) + this.children.join('');
    return `<${this.tag}${attributes}${content ? `>${content}</${this.tag}>` : '/>'}\n`;
  }
}

/** These would change throughout a file whenever a line is added to the diagram. */
const NEEDLESS = new Set(['data-source-line']);

const page = {
  get body(): StandInElement {
    return new StandInElement('body');
  },
  getElementById: () => null,
  createElement: (tag: string): StandInElement => new StandInElement(tag),
  createElementNS: (_: string, tag: string): StandInElement => new StandInElement(tag),
  // It would hold a packed copy of the PlantUML, which has a file of its own.
  createProcessingInstruction: () => '',
};

class XMLSerializer {
  serializeToString(element: StandInElement): string {
    return element.toString();
  }
}

/**
 * PlantUML's engine is built for a browser. This sets the globals that it looks for, which it doesn't
 * document. If a new version asks more of the page, every diagram fails with "PlantUML failed".
 */
export function standInForPage(): void {
  Object.assign(globalThis, { window: globalThis, document: page, XMLSerializer });
}

function escapeXml(text: string): string {
  const names: Record<string, string> = { '&': 'amp', '<': 'lt', '>': 'gt', '"': 'quot' };
  return text.replaceAll(/[&<>"]/g, (character) => `&${names[character]};`);
}
