/** Resolves when the page has heard of it. */
function changeHash(hash) {
  if (location.hash === hash) return null;
  location.hash = hash;
  return new Promise((resolve) => addEventListener('hashchange', () => resolve(null), { once: true }));
}

/** The page as a person uses it. */
export class Tab {
  errors = [];

  constructor(harness, page) {
    this.harness = harness;
    this.page = page;
    this.base = harness.url;
    page.on('console', (message) => {
      // That is how the page learns that a study is new.
      const absent = /404/.test(message.text()) && /api\/studies\//.test(message.location().url);
      // And that is how a worker learns that its search is cancelled.
      const revoked = message.location().url.startsWith('blob:');
      if (message.type() === 'error' && !absent && !revoked) this.errors.push(message.text());
    });
    page.on('pageerror', (error) => this.errors.push(error.stack));
  }

  async visit(view) {
    // Firefox does not report a visit within the page to the driver.
    if (this.page.url().startsWith(this.base)) await this.page.evaluate(changeHash, `#/${view}`);
    else await this.page.goto(`${this.base}#/${view}`);
    await this.arrives();
  }

  /** Waits until the view that was asked for has replaced the one before. */
  async arrives() {
    await this.page.locator('main:not([inert]) > :not(noscript)').first().waitFor();
  }

  async reload() {
    await this.page.reload();
    await this.arrives();
  }

  /** Opens the analysis view with the engine off, which spares the processor. */
  async analyse(query) {
    await this.visit(`analysis?${query}`);
    await this.page.getByRole('switch', { name: 'Engine' }).uncheck();
  }

  /** Until `mend`, requests to these paths of the API get no answer, or that status. */
  async fail(paths, status) {
    await this.page.route(new RegExp(`/api/(${paths})`), (route) =>
      status ? route.fulfill({ status, json: { error: 'the disk is full' } }) : route.abort(),
    );
  }

  mend() {
    return this.page.unrouteAll({ behavior: 'ignoreErrors' });
  }

  async type(move) {
    await this.page.getByLabel('Type a move').fill(move);
    await this.page.keyboard.press('Enter');
  }

  /** Waits until the board shows the position after that move. */
  async standsAfter(move) {
    await this.page.getByPlaceholder(`Comment on ${move}`).waitFor();
  }

  async load(text, how = 'Analyse') {
    await this.visit('play');
    await this.press('Load or paste');
    await this.page.getByRole('textbox').fill(text);
    await this.press(how);
    await this.page.locator('.table').waitFor();
  }

  /** The server's copy of the study on view, once that is saved. */
  async study() {
    await this.sees(/^Saved$/, '.saved');
    return this.harness.api(`studies/${await this.field('study')}`);
  }

  async download(button) {
    const [file] = await Promise.all([this.page.waitForEvent('download'), this.press(button)]);
    return file.path();
  }

  /** Confirms what a dialog asks. */
  agree(verb) {
    return this.page.getByRole('dialog').getByRole('button', { name: verb }).click();
  }

  /** Leaves the view, and forgets what the test has chosen. */
  async reset() {
    await this.mend();
    await this.visit('learn');
    await this.sees('How to play', 'h1');
    await this.page.evaluate(() => sessionStorage.clear());
    if (await this.page.evaluate(() => localStorage.length === 0)) return;
    await this.page.evaluate(() => localStorage.clear());
    await this.page.reload();
  }

  /** Starts a game without the form. */
  async openGame(fields) {
    const game = await this.harness.api('games', fields);
    await this.visit(`game?id=${game.id}`);
    return game;
  }

  /** What the server holds of the game on view. */
  async game() {
    return this.harness.api(`games/${await this.field('id')}`);
  }

  /** A field of the address. */
  field(name) {
    return this.page.evaluate((key) => new URLSearchParams(location.hash.split('?')[1]).get(key), name);
  }

  /** @param {string} [mark] How it must be lit. */
  square(name, mark) {
    return this.page.locator(`[data-square="${name}"]${mark ? `[data-mark$="${mark}"]` : ''}`);
  }

  /** Squares never move, so there is no need to wait for them to settle. */
  click(name, mark) {
    return this.square(name, mark).click({ force: true });
  }

  /** Firefox counts clicks only within one command, and Playwright sends one for each press and release. */
  async doubleClick(target) {
    if (!process.env.RINGSIDE_FIREFOX) return target.dblclick({ delay: 60 });
    await target.hover();
    const click = [
      { type: 'pointerDown', button: 0 },
      { type: 'pointerUp', button: 0 },
    ];
    const { rawMouse } = this.page._connection.toImpl(this.page).delegate;
    return rawMouse._performActions({ race: (sent) => sent }, [
      ...click,
      { type: 'pause', duration: 60 },
      ...click,
    ]);
  }

  async upload(label, text) {
    await this.page
      .getByLabel(label)
      .setInputFiles({ name: 'file.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
  }

  async drag(from, to) {
    await this.square(from).dragTo(this.square(to), { steps: 3 });
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  press(name) {
    return this.button(name).click();
  }

  follow(name) {
    return this.page.getByRole('link', { name, exact: true }).click();
  }

  choose(name) {
    return this.page.getByRole('radio', { name }).first().check();
  }

  sees(text, where = 'body') {
    return this.page.locator(where).filter({ hasText: text }).first().waitFor();
  }

  /** Waits until the move list has that many moves. */
  reaches(plies) {
    return this.page.waitForFunction(
      (count) => document.querySelectorAll('.moves button').length === count,
      plies,
    );
  }

  moves() {
    return this.page.locator('.moves button > span:first-of-type').allTextContents();
  }

  /** The squares that are lit in that way. */
  lit(mark) {
    return this.page
      .locator(`[data-mark="${mark}"]`)
      .evaluateAll((squares) => squares.map((square) => square.dataset.square).sort());
  }

  /** Plays a move of the API by clicking, or for Gygès by dragging where a click would pick another ring. */
  async play(scene, { move, from, to, piece, drop, route }) {
    if (move === 'pass') return this.press('Pass');
    if (route) {
      await this.click(from, 'movable');
      await (scene.choices.some((choice) => choice.from === to) ? this.drag(from, to) : this.click(to));
      if (!drop) return;
      await this.press('Punch');
      return this.click(drop, 'drop');
    }
    if (from === to) await this.press('Swap');
    await this.click(to, from === to ? 'target' : 'landing');
    const rivals = scene.choices.filter((choice) => choice.to === to);
    if (rivals.some((choice) => choice.from !== from)) await this.click(from, 'target');
    const facing = piece.match(/north|east|south|west/);
    if (facing) await this.page.locator(`.menu [aria-label$="${facing}"]`).click();
  }
}
