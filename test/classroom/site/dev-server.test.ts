import { request } from 'node:http';
import { connect } from 'node:net';
import { expect } from 'chai';
import { arcade, startDevServer, tempFolder } from '../../support/arcade.ts';

describe('the dev server', () => {
  let server, port, project;
  before(async () => {
    project = tempFolder({
      'package.json': '{}',
      'grades.csv': 'SECRET',
      'labs/notes.txt': 'SECRET',
    });
    server = await startDevServer(['noverlap'], { cwd: project });
    port = Number(new URL(server.url).port);
  });
  after(() => server.stop());

  /** Sends the path as it is. `fetch` would tidy it first. */
  function get(path, headers = {}) {
    return new Promise((resolve, reject) => {
      request({ host: '127.0.0.1', port, path, headers }, async (response) => {
        const body = Buffer.concat(await response.toArray()).toString();
        resolve({ status: response.statusCode, headers: response.headers, body });
      })
        .on('error', reject)
        .end();
    });
  }

  it("prints the lab's address, and serves it with its source maps", async () => {
    expect(server.url).to.equal(`http://127.0.0.1:${port}/noverlap/`);
    const { body, headers } = await get('/noverlap/');
    expect(headers).not.to.have.property('access-control-allow-origin');
    const script = /src="([^"]+\.js)"/.exec(body)[1];
    expect((await get(`/noverlap/${script}.map`)).body).to.contain('class ShapesCanvas');
  });

  it('gives p5 as a script of its own, which a browser may keep', async () => {
    const { body } = await get('/noverlap/');
    const [game, p5] = [...body.matchAll(/<script[^>]* src="([^"]+\.js)"/g)].map(([, src]) => src);
    const [ofGame, ofP5] = [await get(`/noverlap/${game}`), await get(p5)];
    expect(ofP5.body).to.match(/^\/\*! p5\.js v/);
    expect(ofP5.headers['cache-control']).to.contain('immutable');
    expect(ofGame.body.length).to.be.below(ofP5.body.length / 2);
    expect(ofGame.headers['cache-control']).to.equal('no-store');
  });

  it('is bound to 127.0.0.1 alone', async () => {
    // A server on every interface would answer at this other loopback address too.
    const outcome = await new Promise((resolve) => {
      const socket = connect({ host: '127.0.0.2', port, timeout: 2000 });
      const end = (result) => () => (socket.destroy(), resolve(result));
      socket.on('connect', end('answered')).on('error', end('silent')).on('timeout', end('silent'));
    });
    expect(outcome).to.equal('silent');
  });

  it('gives no other file of the project for any path', async () => {
    const paths = [
      '/grades.csv',
      '/package.json',
      '/labs/notes.txt',
      '/../grades.csv',
      '/noverlap/../../../grades.csv',
      '/noverlap/..%2f..%2f..%2fgrades.csv',
      '/noverlap/%2e%2e/%2e%2e/%2e%2e/grades.csv',
      '/noverlap/..\\..\\..\\grades.csv',
      '/__parcel_source_root/grades.csv',
      '/covers/../grades.csv',
      `/noverlap/${encodeURI(project)}/grades.csv`,
      '/%00',
      '/%',
    ];
    for (const path of paths) {
      const { status, body } = await get(path);
      expect([status, body.includes('SECRET')], path).to.deep.equal([404, false]);
    }
  });

  it('refuses another origin, and a name that is not its own', async () => {
    for (const headers of [
      { origin: 'http://localhost:1' },
      { origin: 'null' },
      { host: 'course.example' },
      { 'sec-fetch-site': 'cross-site', 'sec-fetch-mode': 'no-cors' },
      { 'sec-fetch-site': 'same-site', 'sec-fetch-mode': 'no-cors' },
    ]) {
      expect((await get('/noverlap/', headers)).status, JSON.stringify(headers)).to.equal(403);
    }
  });

  it('lets only its own pages read the check or start a pack', async () => {
    const own = `http://127.0.0.1:${port}`;
    const post = (headers, body = '{"job":"pack"}') =>
      fetch(`${own}/noverlap/check/ask`, { method: 'POST', headers, body });
    const json = { 'content-type': 'application/json' };
    for (const headers of [json, { ...json, origin: 'http://localhost:1' }, { origin: own }]) {
      expect((await post(headers)).status, JSON.stringify(headers)).to.equal(403);
    }
    expect((await post({ ...json, origin: own }, '{')).status).to.equal(400);
    const link = { 'sec-fetch-site': 'cross-site', 'sec-fetch-mode': 'navigate' };
    for (const name of ['ask', 'state.events']) {
      for (const headers of [link, { origin: 'http://localhost:1' }]) {
        expect((await get(`/noverlap/check/${name}`, headers)).status, name).to.equal(403);
      }
    }
  });

  it('says that its port is in use, and does not move', async () => {
    const { status, stderr } = await arcade(['play', '--port', String(port)]);
    expect(status).to.equal(2);
    expect(stderr).to.match(new RegExp(`^Port ${port} is in use.*\n$`));
  });
});
