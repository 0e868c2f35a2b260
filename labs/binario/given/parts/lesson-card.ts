import { html, type TemplateResult } from 'lit-html';
import type { Progress } from '../../contract.ts';
import { TO } from '../app/addresses.ts';
import { codeOf } from '../formats/puzzle-code.ts';
import type { Lesson } from '../play/lessons.ts';
import { icon } from './icons.ts';

export function lessonCard(lesson: Lesson, progress: Progress, words: string): TemplateResult {
  const isDone = progress.bestMs[codeOf(lesson.puzzle)] !== undefined;
  return html`<a
    class="button tile ${isDone ? 'finished' : 'usable'}"
    href=${TO.lesson(lesson.mode)}
  >
    ${icon('learn')}
    <span class="words"><b>${lesson.title}</b><span>${words}</span></span>
    ${isDone ? html`${icon('done')}<span class="unseen">Done</span>` : icon('onwards')}
  </a>`;
}
