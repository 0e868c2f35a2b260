import '../../../framework/machinery/sketch/arcade.css';
import { html, render } from 'lit-html';
import { messageOf } from '../../project/user-error.ts';
import { loadCourse } from '../course.ts';
import { showCourse } from './course-page.ts';
import { LabPage } from './lab-page.ts';
import { Work } from './storage/work.ts';
import './page.css';

/** It shows in place of any lab, so that nothing is stored anew. */
const ERASED = 'erased';

async function start(): Promise<void> {
  const address = new URLSearchParams(location.search);
  if (address.has(ERASED)) {
    return say(html`Nothing of your work is left in this browser. <a href="./">Start again</a>`);
  }
  const course = await loadCourse();
  const name = `pattern-arcade:${course.id}`;
  const leaving = new AbortController();
  const work = await Work.open(name, course.starting, () => {
    leaving.abort();
    addEventListener('pagehide', () => forget(`${name}:`));
    location.replace(`?${ERASED}`);
  });
  addEventListener('beforeunload', (event) => work.isStored || event.preventDefault(), leaving);
  // A page that comes back from the browser's history has missed what was done since.
  addEventListener('pageshow', ({ persisted }) => persisted && work.isStored && location.reload());

  const [first, second] = course.labs;
  const lab = second ? course.labs.find(({ id }) => id === address.get('lab')) : first;
  document.body.replaceChildren();
  if (lab) new LabPage(course, lab, work).show();
  else showCourse(course, work);
}

/** Removes what the panel and the games have stored. */
function forget(prefix: string): void {
  for (const storage of [localStorage, sessionStorage]) {
    for (const key of Object.keys(storage)) if (key.startsWith(prefix)) storage.removeItem(key);
  }
}

function say(words: unknown): void {
  const main = document.createElement('main');
  main.className = 'page';
  render(
    html`<h1>Pattern Arcade</h1>
      <p role="status">${words}</p>`,
    main,
  );
  document.body.replaceChildren(main);
}

start().catch((error: unknown) => say(messageOf(error)));
