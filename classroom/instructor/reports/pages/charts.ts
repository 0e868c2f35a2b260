import { html, type TemplateResult } from 'lit-html';
import type { ClassLab, RowPart } from '../report-data.ts';

const BAND_POINTS = 10;

export function spreadView(scores: readonly number[], max: number): TemplateResult {
  const sorted = scores.toSorted((a, b) => a - b);
  const at = (place: number): number =>
    ((sorted[Math.floor(place)] ?? 0) + (sorted[Math.ceil(place)] ?? 0)) / 2;
  const figures = {
    Graded: scores.length,
    Median: at((scores.length - 1) / 2),
    Mean: scores.reduce((total, score) => total + score, 0) / scores.length,
    Lowest: at(0),
    Highest: at(scores.length - 1),
  };
  const top = Math.max(0, Math.round(max / BAND_POINTS) - 1);
  const bands = Array.from({ length: top + 1 }, (_, band) => ({
    label:
      band === top
        ? `${band * BAND_POINTS} and up`
        : `${band * BAND_POINTS} to ${(band + 1) * BAND_POINTS - 1}`,
    count: scores.filter((score) => Math.min(top, Math.floor(score / BAND_POINTS)) === band).length,
  })).toReversed();
  const most = Math.max(...bands.map(({ count }) => count));

  return html`<dl class="figures">
      ${Object.entries(figures).map(
        ([name, value]) =>
          html`<div>
            <dt class="muted">${name}</dt>
            <dd>${Number(value.toFixed(1))}</dd>
          </div>`,
      )}
    </dl>
    <ul class="plain-list bars" aria-label="How many have each score">
      ${bands.map(({ label, count }) => html`<li><span>${label}</span>${bar(count / most, `${count}`)}</li>`)}
    </ul>`;
}

/** How much of each line's points the class has earned. */
export function lineSharesView(
  { lines }: ClassLab,
  parts: readonly RowPart[],
  choose: (line: string) => void,
): TemplateResult {
  return html`<ul class="plain-list bars rates">
    ${lines.map(({ id, title }) => {
      const marked = parts.filter(({ unmarked }) => !unmarked.includes(id));
      const earned = marked.reduce((total, { lost }) => total + 1 - (lost[id] ?? 0), 0);
      const share = earned / (marked.length || 1);
      return html`<li>
        <a
          href="#students"
          title="${title}. Lists who lost points on it."
          @click=${() => choose(id)}
          >${id}</a
        >
        ${bar(share, marked.length > 0 ? `${Math.floor(100 * share + 1e-9)}%` : '–')}
      </li>`;
    })}
  </ul>`;
}

function bar(share: number, label: string): TemplateResult {
  return html`<span class="bar"><i style="width: ${100 * share}%"></i></span
    ><span class="number">${label}</span>`;
}
