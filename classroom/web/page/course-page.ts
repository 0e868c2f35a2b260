import { html, nothing, render, type TemplateResult } from 'lit-html';
import type { Lab } from '../../project/lab-value.ts';
import type { Course } from '../course.ts';
import { keepingView, notKeptView } from './views/keeping.ts';
import type { Work } from './storage/work.ts';

export function addressOf({ id }: Lab): string {
  return `?${new URLSearchParams({ lab: id }).toString()}`;
}

/** The list of a course's lessons and labs, with how far the student has come. */
export function showCourse(course: Course, work: Work): void {
  const isFinished = ({ id }: Lab): boolean => work.timeOf('finished', id) !== undefined;
  const lessons = course.labs.filter(({ lesson }) => lesson);
  const labs = course.labs.filter(({ lesson }) => !lesson);

  function cardView(lab: Lab): TemplateResult {
    const isNext = lab === lessons.find((lesson) => !isFinished(lesson));
    const state = work.changedAt.has(lab.id) ? 'Begun' : isNext ? 'Next' : 'Not begun';
    return html`<li class="card ${isNext ? 'next' : ''}">
      <a href=${addressOf(lab)}>${lab.title}</a>
      <span>${lab.summary}</span>
      ${isFinished(lab) ? html`<b class="good">✓ Finished</b>` : html`<b class="muted">${state}</b>`}
    </li>`;
  }

  const listView = (heading: string, items: readonly Lab[]): unknown =>
    items.length > 0
      ? html`<h2>${heading}</h2>
          <ul class="labs">
            ${items.map(cardView)}
          </ul>`
      : nothing;

  function draw(): void {
    const count = `${lessons.filter(isFinished).length} of ${lessons.length} finished`;
    render(
      html`<header class="masthead">
          <h1>Pattern Arcade</h1>
          ${keepingView(course, work)}
        </header>
        <main>
          ${notKeptView(work)}
          <div class="page">${listView(`Lessons: ${count}`, lessons)}${listView('Labs', labs)}</div>
        </main>`,
      document.body,
    );
  }

  work.watch({ changed: draw });
  draw();
}
