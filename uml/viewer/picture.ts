// `g.entity`, `g.link` and their `data-` attributes are private to PlantUML. If they change, the
// diagrams still show, but no box can be clicked or found by a search, and no state lights up.

/** At this share of its own size, a diagram's smallest words are 11 px. */
export const READABLE = 0.92;

/** Makes an element of one of our SVGs. */
export function pictureOf(svg: string): SVGSVGElement {
  const picture = new DOMParser().parseFromString(svg, 'image/svg+xml').querySelector('svg');
  if (!picture) throw new Error('A diagram is not an SVG.');
  return picture;
}

/** The boxes of a picture, by the ids of their types. */
export function boxesIn(picture: Element): Map<string, SVGGElement> {
  const boxes = [...picture.querySelectorAll<SVGGElement>('g.entity')];
  return new Map(boxes.map((box) => [box.dataset.qualifiedName ?? '', box]));
}

/** The row of a box that shows a member. */
export function rowIn(box: Element | undefined, member: string): SVGTextElement | undefined {
  return [...(box?.querySelectorAll('text') ?? [])].slice(1).find(({ textContent }) => {
    const row = (textContent ?? '').replace(/^[-+#]([gs]et )?/, '');
    return row.startsWith(member) && /^(\s*$|[(:])/.test(row.slice(member.length));
  });
}

/** The arrows that leave one box, reach one, or do both. */
export function arrowsIn(picture: Element, from?: Element, to?: Element): Element[] {
  const ends =
    (from ? `[data-entity-1="${from.id}"]` : '') + (to ? `[data-entity-2="${to.id}"]` : '');
  return [...picture.querySelectorAll(`g.link${ends}`)];
}

/** Gives a CSS class to these parts of a picture, and takes it from all others. */
export function markOnly(
  picture: Element,
  name: string,
  parts: readonly (Element | undefined)[],
): void {
  for (const part of picture.querySelectorAll(`.${name}`)) part.classList.remove(name);
  for (const part of parts) part?.classList.add(name);
}
