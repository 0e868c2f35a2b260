// Runs inside the sandboxed frame, and starts the lab's own page once it is sent a student's code.
import { playPage, standInForHistory, standInForStorage } from './whole-page.ts';
import { pageData } from './page-data.ts';
import type { WholePage } from './game-frame.ts';

const page = pageData<WholePage>();
standInForStorage();
standInForHistory();

addEventListener(
  'error',
  ({ message }) => {
    const note = { className: 'problem', role: 'alert', textContent: message };
    document.body.prepend(Object.assign(document.createElement('pre'), note));
  },
  { once: true },
);

addEventListener('message', function start({ source, data }) {
  if (source !== parent) return;
  removeEventListener('message', start);
  playPage(page, data);
});
