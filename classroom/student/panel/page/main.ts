// The panel under `arcade play`, where the dev server is its host.
import { viewerAddress } from '../../../site/diagram-pages/addresses.ts';
import type { PanelState } from '../panel-data.ts';
import { keepMemoryAt } from './memory.ts';
import { showPanel } from './panel.ts';
import type { PanelHost } from './panel-host.ts';

/** The server puts it around this script. */
declare const PANEL_CSS: string;

const STOPPED = 'The server has stopped. Type "npm start" again, and this page carries on.';
const { lab, home, isAlone, key, memory, probe, endWaitForScore } = arcadePanel;

const devServer: PanelHost = {
  game: probe,
  gameAddress: isAlone ? home : undefined,
  diagramsAddress: `/${viewerAddress(lab)}`,

  follow({ chosenLine, onState, onTrouble }) {
    const query = new URLSearchParams(chosenLine ? { line: chosenLine } : {});
    const events = new EventSource(`${home}check/state.events?${query}`);
    events.onmessage = ({ data }) => {
      const state: PanelState = JSON.parse(data);
      onState(state);
      if (state.check || state.problem) endWaitForScore();
    };
    events.onerror = () => onTrouble(STOPPED);
    return () => events.close();
  },

  async ask(job, name) {
    const response = await fetch(`${home}check/ask`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ job, name }),
    }).catch(() => Promise.reject(new Error(STOPPED)));
    if (!response.ok) throw new Error(await response.text());
    const { answer, problem } = await response.json();
    if (problem !== undefined) throw new Error(problem);
    return answer;
  },

  focusGame: () => probe.focus(),
  restartGame: () => (isAlone ? location.assign(home) : location.reload()),
};

keepMemoryAt(key, memory);
showPanel(devServer, PANEL_CSS);
