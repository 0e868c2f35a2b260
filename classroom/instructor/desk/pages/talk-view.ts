// Questions about a student's own code. The student may be looking, so each answer starts hidden.
import { html, nothing, type TemplateResult } from 'lit-html';
import { highlightedLines } from '../../../grader/pages/code-view.ts';
import { failureView } from '../../../grader/pages/failure-view.ts';
import type { ChangeQuestion, Place, Press, Talk, TalkQuestion } from '../../questions/talk.ts';
import { linesOf, sourceAddress } from '../../reports/pages/source-view.ts';
import type { ReviewPart } from '../../reports/report-data.ts';
import './talk.css';

const LINES_AROUND = 3;

export function talkView(part: ReviewPart, { questions, note }: Talk): TemplateResult {
  return html`${note ? html`<p class="words">${note}</p>` : nothing}
    <ol class="talk">
      ${questions.map((question) => {
        const [asked, answer] = wordsFor(part, question);
        return html`<li class="card">
          ${asked}
          <details>
            <summary>The answer</summary>
            ${answer}
          </details>
        </li>`;
      })}
    </ol>`;
}

function wordsFor(part: ReviewPart, question: TalkQuestion): [asked: unknown, answer: unknown] {
  if (question.kind === 'holder') {
    const { held, answer } = question;
    return [
      html`<p>
        <b>Which of your classes has a field that holds <code>${held}</code> objects?</b> Why that
        one?
      </p>`,
      html`<p>
        <code>${answer.name}</code>, in <code>${answer.field}</code>. ${linkTo(part, answer)}
      </p>`,
    ];
  }
  if (question.kind === 'state') {
    const { presses, answer } = question;
    const pressed = presses.map((press, at) => [at > 0 ? ', then ' : '', pressView(press)]);
    return [
      html`<p>
        <b
          >Your game has just opened, and a player presses ${pressed}. Which of your classes takes
          charge at that moment?</b
        >
        What hands over to it?
      </p>`,
      html`<p><code>${answer.name}</code>. ${linkTo(part, answer)}</p>`,
    ];
  }
  const { id, title, failure } = question.answer;
  const effect = failure.replay ? 'what would a player see' : 'what would go wrong';
  return [
    html`<p>
        <b>With this change to your line, ${effect}?</b> ${linkTo(part, question)}
        <code class="muted">${question.in}</code>
      </p>
      ${changeView(part, question)}`,
    html`<p>
        It breaks the rule <b>${title}</b> <code class="muted">${id}</code>, and perhaps later ones
        too.
      </p>
      ${failureView(failure)}`,
  ];
}

function pressView(press: Press): unknown {
  return 'key' in press
    ? html`<kbd>${press.key.replace(/^(Key|Digit)/, '')}</kbd>`
    : `“${press.label}”`;
}

function changeView(
  { sources }: ReviewPart,
  { file, line, was, becomes }: ChangeQuestion,
): TemplateResult {
  const source = sources.find(({ path }) => path === file);
  const lines = source ? linesOf(source) : [];
  const shown = (code: string): unknown =>
    highlightedLines(code).map((parts) => html`<span>${parts}</span>`);
  const around = (from: number, to: number): unknown =>
    lines.slice(Math.max(0, from), to).map((text) => html`<div>${shown(text)}</div>`);
  return html`<div class="change">
    ${around(line - 1 - LINES_AROUND, line - 1)}
    <del data-label="Is">${shown(was)}</del>
    <ins data-label="Becomes">${shown(becomes)}</ins>
    ${around(line, line + LINES_AROUND)}
  </div>`;
}

function linkTo(part: ReviewPart, { file, line }: Place): TemplateResult {
  return html`<a href=${sourceAddress(part, file, line)}>${file.replace(/^.*\//, '')}:${line}</a>`;
}
