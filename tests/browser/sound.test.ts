import { setTimeout } from 'node:timers/promises';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { browserSuite } from '../support/browser-suite.ts';

const inBrowser = browserSuite({ browserArgs: ['--autoplay-policy=document-user-activation-required'] });

/** Runs in the page: leaves the context as iOS does after a call. */
async function interrupt() {
  const { get } = Object.getOwnPropertyDescriptor(BaseAudioContext.prototype, 'state');
  Object.defineProperty(Howler.ctx, 'state', {
    configurable: true,
    get: () => get.call(Howler.ctx).replace('suspended', 'interrupted'),
  });
  await Howler.ctx.suspend();
  return Howler.ctx.state;
}

/** Notes every sound that starts, and listens to what reaches the speakers. */
function tapAudio() {
  window.started = [];
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...args) {
    // howler unlocks the context with one silent sample.
    if (this.buffer.length > 1) started.push(this.loop ? 'tune' : 'effect');
    start.apply(this, args);
  };
  const { connect } = AudioNode.prototype;
  let analyser;
  AudioNode.prototype.connect = function (target) {
    if (target instanceof AudioDestinationNode && !(this instanceof AudioBufferSourceNode)) {
      analyser = connect.call(this, new AnalyserNode(this.context));
    }
    return connect.call(this, target);
  };
  window.loudness = () => {
    runFrames(1, 0);
    const samples = new Float32Array(2048);
    analyser?.getFloatTimeDomainData(samples);
    return Math.max(...samples);
  };
}

inBrowser(
  'with autoplay blocked, sound starts after the first key press, with no backlog, and returns after a call; quitting stops it',
  async (open) => {
    const game = await open('?mode=descent&seed=dig170&watch', {
      hasSound: true,
      prepare: (page) => page.addInitScript(tapAudio),
      starts: false,
    });
    // Playwright's own evaluate counts as a user's gesture, which would lift the block.
    const devtools = await game.context.newCDPSession(game.page);
    const quietly = async (expression) =>
      (await devtools.send('Runtime.evaluate', { expression, returnByValue: true })).result.value;
    const isReady =
      "globalThis.deepfuseInternals && (runFrames(1, 0), globalThis.Howler?._howls.some((howl) => howl.duration() > 10 && howl.state() === 'loaded'))";
    while (!(await quietly(isReady))) await setTimeout(50);
    await quietly('runFrames(300, 1000 / 60)');
    assert.equal(
      await quietly('[Howler.ctx.state, started, deepfuseInternals.session.game.world.state.tick]'),
      ['suspended', [], 300],
    );

    await game.page.keyboard.press('KeyD');
    await game.until(() => loudness() > 0.01);
    assert.equal(await quietly('started'), ['tune']);
    await game.frames(60);
    assert.ok((await quietly('started')).includes('effect'));

    const comeBack = () => quietly("document.dispatchEvent(new Event('visibilitychange'))");
    for (const wake of [() => game.page.keyboard.press('KeyD'), comeBack]) {
      assert.is(await game.page.evaluate(interrupt), 'interrupted');
      await wake();
      await game.until(() => Howler.ctx.state === 'running');
    }

    await game.press('Escape', 'ArrowUp', 'ArrowLeft', 'Enter', 'ArrowDown', 'ArrowLeft', 'Enter');
    assert.is(await game.screen(), 'farewell');
    await game.until(() => loudness() === 0 && Howler._howls.every((howl) => !howl.playing()));
  },
);

test.run();
