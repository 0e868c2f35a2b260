import { html, type TemplateResult } from 'lit-html';
import { encode } from 'plantuml-encoder';
import type { Drawing } from '../draw.ts';

const PLANTUML_SERVER = 'https://www.plantuml.com/plantuml/uml/';

/** Ways to take a drawing away. Only the last sends it anywhere, and only when it is clicked. */
export function exportLinks(name: string, { plantUml, svg }: Drawing): TemplateResult {
  const file = (type: string, text: string): string =>
    `data:${type};charset=utf-8,${encodeURIComponent(text)}`;
  return html`<div class="row exports">
    <a download="${name}.svg" href=${file('image/svg+xml', svg)}>Download SVG</a>
    <a download="${name}.puml" href=${file('application/octet-stream', plantUml)}
      >Download PlantUML</a
    >
    <span>
      <a href=${PLANTUML_SERVER + encode(plantUml)} target="_blank" rel="noreferrer"
        >Open in PlantUML</a
      >
      <span class="muted">(sends it to plantuml.com)</span>
    </span>
  </div>`;
}
