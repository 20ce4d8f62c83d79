import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { renderSound } from '../../src/audio/render-sound.ts';
import { renderTune } from '../../src/audio/render-tune.ts';
import { encodeWav, SAMPLE_RATE } from '../../src/audio/wav.ts';
import { SOUNDS as ARENA_SOUNDS } from '../../src/modes/arena/view/sounds.ts';
import { ARENA_TUNE } from '../../src/modes/arena/view/tune.ts';
import { SOUNDS as DESCENT_SOUNDS } from '../../src/modes/descent/view/sounds.ts';
import { FORGE_TUNE } from '../../src/modes/descent/view/tunes/forge.ts';
import { GROTTO_TUNE } from '../../src/modes/descent/view/tunes/grotto.ts';
import { LOAM_TUNE } from '../../src/modes/descent/view/tunes/loam.ts';
import { SOUNDS as HEIST_SOUNDS } from '../../src/modes/heist/view/sounds.ts';
import { TIPTOE_TUNE } from '../../src/modes/heist/view/tune.ts';
import { SOUNDS as MINEFIELD_SOUNDS } from '../../src/modes/minefield/view/sounds.ts';
import { SKY_TUNE } from '../../src/modes/minefield/view/tune.ts';
import { BOMB_SOUNDS } from '../../src/scene/effects/bomb-sounds.ts';
import { MENU_SOUNDS } from '../../src/shell/ui/sounds.ts';

const peak = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
const mean = (samples) => samples.reduce((sum, sample) => sum + sample, 0) / samples.length;
const rms = (samples) => Math.sqrt(mean(samples.map((sample) => sample * sample)));
const sampleSteps = (samples) => samples.subarray(1).map((sample, i) => sample - samples[i]);
const between = (samples, from, to) =>
  samples.subarray(Math.round(from * SAMPLE_RATE), Math.round(to * SAMPLE_RATE));

function assertNear(actual, expected, tolerance, what) {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${what}: expected ${expected}, measured ${actual}`);
}

/** From the spacing of upward zero crossings. */
function measureHz(samples) {
  const crossings = [];
  for (let i = 1; i < samples.length; i++) {
    if (samples[i - 1] < 0 && samples[i] >= 0) crossings.push(i - samples[i] / (samples[i] - samples[i - 1]));
  }
  return (SAMPLE_RATE * (crossings.length - 1)) / (crossings.at(-1) - crossings[0]);
}

/** One bin of a Fourier transform. */
function strengthAt(samples, hz) {
  const part = (wave) =>
    mean(samples.map((sample, i) => sample * wave((2 * Math.PI * hz * i) / SAMPLE_RATE)));
  return 2 * Math.hypot(part(Math.sin), part(Math.cos));
}

function finish(tune) {
  const rendering = renderTune(tune);
  for (let yields = 0; ; yields++) {
    const { done, value } = rendering.next();
    if (done) return { samples: value, yields };
  }
}

const HELD_SINE = { wave: 'sine', gain: 1, releaseSeconds: 0.01 };
const beep = (voice) =>
  renderSound({ name: 'beep', peak: 0.5, voices: [{ ...HELD_SINE, holdSeconds: 1, ...voice }] });

/** Each step lasts a quarter of a second, and each bar of four a second. */
function etude(patternByTrack, { layer = HELD_SINE, room = undefined } = {}) {
  const instrument = { layers: [layer], roomSend: 1 };
  const tracks = Object.entries(patternByTrack).map(([name, pattern]) => ({
    name,
    instrument,
    patterns: [pattern],
  }));
  return finish({
    name: 'etude',
    peak: 0.4,
    beatsPerMinute: 240,
    stepsPerBeat: 1,
    beatsPerBar: 4,
    tracks,
    room,
  }).samples;
}

const SOUND_TABLES = [DESCENT_SOUNDS, ARENA_SOUNDS, MINEFIELD_SOUNDS, HEIST_SOUNDS, MENU_SOUNDS];
const effects = Object.entries(Object.assign({}, ...SOUND_TABLES)).map(([key, sound]) => ({
  key,
  sound,
  samples: renderSound(sound),
}));
const loam = finish(LOAM_TUNE);
const arena = finish(ARENA_TUNE);

test('every pitched wave sounds at the pitch asked for', () => {
  for (const wave of ['sine', 'triangle', 'square', 'pulse', 'saw']) {
    const filter = { kind: 'lowpass', hz: 200 };
    assertNear(measureHz(between(beep({ wave, pitch: 330, filter }), 0.1, 0.9)), 330, 0.1, wave);
  }
});

test('a glide of an octave passes the tritone half-way and ends on the octave', () => {
  const samples = beep({ pitch: 400, glideSemitones: 12 });
  assertNear(measureHz(between(samples, 0.48, 0.53)), 565.7, 3, 'middle');
  assertNear(measureHz(between(samples, 0.99, 1.01)), 800, 10, 'end');
});

test('an effect steps through its notes', () => {
  const samples = beep({ pitch: { notes: 'A4 E5', stepSeconds: 0.2 }, holdSeconds: undefined });
  assertNear(measureHz(between(samples, 0.05, 0.15)), 440, 0.5, 'first');
  assertNear(measureHz(between(samples, 0.25, 0.35)), 659.26, 0.5, 'second');
});

test('a high saw does not alias', () => {
  const samples = between(beep({ wave: 'saw', pitch: 3000 }), 0.2, 0.7);
  assert.ok(strengthAt(samples, 6000) > 0.1, 'its real harmonics are there');
  for (const harmonic of [6, 7, 8, 9, 10]) {
    assert.ok(strengthAt(samples, SAMPLE_RATE - 3000 * harmonic) < 1e-4, `harmonic ${harmonic} folds back`);
  }
});

test('each kind of filter keeps its own side of the cutoff', () => {
  const secondHarmonicShare = (filter) => {
    const samples = between(beep({ wave: 'saw', pitch: 500, filter }), 0.2, 0.7);
    return strengthAt(samples, 1000) / strengthAt(samples, 500);
  };
  assertNear(secondHarmonicShare(undefined), 0.5, 0.01, 'unfiltered');
  assertNear(secondHarmonicShare({ kind: 'lowpass', hz: 100 }), 0.125, 0.01, 'lowpass');
  assertNear(secondHarmonicShare({ kind: 'highpass', hz: 5000 }), 2, 0.05, 'highpass');
  assertNear(secondHarmonicShare({ kind: 'bandpass', hz: 1000, resonance: 10 }), 7.5, 0.1, 'bandpass');
});

test('a tune plays notes, holds and rests in time and in tune', () => {
  const samples = etude({ lead: 'A4 C4 F#5 Bb2 | - . . .' });
  assert.is(samples.length, 2 * SAMPLE_RATE);
  for (const [step, hz] of [440, 261.63, 739.99, 116.54, 116.54].entries()) {
    assertNear(measureHz(between(samples, step / 4 + 0.03, step / 4 + 0.22)), hz, 0.05, `step ${step}`);
  }
  assert.is(peak(between(samples, 1.3, 2)), 0);
});

test('a chord sounds all its notes, and a short track repeats', () => {
  const secondBar = between(etude({ lead: '. . . . | . . . .', pad: 'A3+A4 - - -' }), 1.2, 1.7);
  assert.ok(strengthAt(secondBar, 220) > 0.1 && strengthAt(secondBar, 440) > 0.1);
});

test('letter case, line ends and spare bar lines do not change a tune', () => {
  const clean = etude({ lead: 'A4 Bb4 x .' });
  const typed = etude({ lead: '\uFEFF| a4\tbb4\r\n\r\nX . |' });
  assert.is(peak(typed.map((sample, i) => sample - clean[i])), 0);
});

test('every effect is audible, unclipped, centred and named for its key', () => {
  for (const { key, sound, samples } of effects) {
    assert.is(sound.name, key);
    assert.ok(peak(samples) <= 0.7, `${key} peaks at ${peak(samples)}`);
    assert.ok(rms(samples) > 0.01, `${key} has an RMS of ${rms(samples)}`);
    assertNear(mean(samples), 0, 0.001, `DC offset of ${key}`);
  }
});

test('no two effects share a name', () => {
  const names = [...new Set(SOUND_TABLES.flatMap(Object.values))].map((sound) => sound.name);
  assert.equal(
    names.filter((name, index) => names.indexOf(name) !== index),
    [],
  );
});

test('a falling slab is short and well under a blast, since it repeats', () => {
  const slab = renderSound(ARENA_SOUNDS.slab);
  assert.ok(slab.length < SAMPLE_RATE / 4, `${slab.length / SAMPLE_RATE} s`);
  assert.ok(peak(slab) < BOMB_SOUNDS.blast.peak / 2, `it peaks at ${peak(slab)}`);
});

test('every effect starts and ends without a click, and does not trail silence', () => {
  for (const { key, samples } of effects) {
    assert.is(Math.abs(samples[0]) + Math.abs(samples.at(-1)), 0, key);
    assert.ok(peak(samples.subarray(0, 4)) < 0.1 * peak(samples), `${key} starts abruptly`);
    assert.ok(peak(samples.subarray(-64)) < 0.001, `${key} is cut off`);
    assert.ok(peak(samples.subarray(-SAMPLE_RATE / 20)) > 1e-4, `${key} trails silence`);
  }
});

test('the step is the quietest effect and the blast the loudest', () => {
  // The ear sums energy over about a fifth of a second.
  const loudness = (samples) => {
    const fifths = Array.from({ length: Math.ceil((samples.length / SAMPLE_RATE) * 5) }, (_, i) =>
      between(samples, i / 5, (i + 1) / 5),
    );
    return Math.max(...fifths.map((fifth) => fifth.reduce((energy, sample) => energy + sample * sample, 0)));
  };
  const ranked = effects.toSorted((a, b) => loudness(a.samples) - loudness(b.samples));
  assert.equal([ranked[0].key, ranked.at(-1).key], ['step', 'blast']);
});

test('a noisy effect renders the same every time', () => {
  assert.ok(
    Buffer.from(encodeWav(renderSound(BOMB_SOUNDS.blast))).equals(encodeWav(renderSound(BOMB_SOUNDS.blast))),
  );
});

for (const [name, { samples, yields }] of Object.entries({
  loam,
  arena,
  grotto: finish(GROTTO_TUNE),
  forge: finish(FORGE_TUNE),
  sky: finish(SKY_TUNE),
  tiptoe: finish(TIPTOE_TUNE),
})) {
  test(`the ${name} tune lasts about a minute, stays quiet and centred, and never drops out`, () => {
    const seconds = samples.length / SAMPLE_RATE;
    assert.ok(seconds >= 45 && seconds <= 70, `${seconds} s`);
    assert.ok(peak(samples) < 0.45);
    assertNear(mean(samples), 0, 0.001, 'DC offset');
    for (let second = 0; second + 1 < seconds; second++) {
      assert.ok(rms(between(samples, second, second + 1)) > 0.01, `second ${second} is silent`);
    }
    assert.ok(yields > seconds * 3, 'the work comes in small pieces');
  });

  test(`the seam of the ${name} tune is no bigger than an ordinary sample step`, () => {
    const seam = Math.abs(samples[0] - samples.at(-1));
    assert.ok(seam <= rms(sampleSteps(samples)), `the seam jumps by ${seam}`);
  });
}

test('the tunes are about as loud as each other', () => {
  assertNear(20 * Math.log10(rms(arena.samples) / rms(loam.samples)), 0, 1.5, 'arena over loam, in dB');
});

test('tails and echoes wrap round, so rotating the notes only rotates the loop', () => {
  const options = {
    layer: { ...HELD_SINE, releaseSeconds: 0.6 },
    room: { echo: { gain: 0.5, delaySeconds: 0.3, fadeSeconds: 1.5 }, reverb: { gain: 0.5, fadeSeconds: 1 } },
  };
  const early = etude({ lead: 'C4 . . . | . . . . | . . . .' }, options);
  const late = etude({ lead: '. . . . | . . . . | . . . C4' }, options);
  const shift = 2.75 * SAMPLE_RATE;
  // The note itself dies 0.6 s into the next turn.
  assert.ok(peak(between(late, 0.65, 0.9)) > 0.002, 'the echo outlasts the note');
  assert.ok(peak(early.map((sample, i) => sample - late[(i + shift) % late.length])) < 1e-3);
});

test('a bad note is reported with its tune, track, bar and token', () => {
  for (const token of ['H4', 'C', 'C44', 'C#b4', 'C4+', 'C4+Z3', '--']) {
    assert.throws(
      () => etude({ lead: 'C4 . . .', bass: `C2 . . . | . ${token} . .` }),
      (error) => error.message.startsWith(`Tune "etude", track "bass", bar 2: "${token}" is not a note.`),
      token,
    );
  }
  assert.throws(
    () => beep({ pitch: { notes: 'C4 Q4', stepSeconds: 0.1 } }),
    /Sound "beep", voice 1, step 2: "Q4"/,
  );
});

test('bars and tracks of the wrong length are reported', () => {
  assert.throws(() => etude({ lead: 'C4 . . . | C4 . .' }), /track "lead", bar 2: expected 4 steps, found 3/);
  assert.throws(
    () => etude({ lead: 'C4 . . . |'.repeat(3), bass: 'C2 . . . |'.repeat(2) }),
    /track "bass": its 2 bars do not repeat evenly in the tune's 3/,
  );
  assert.throws(() => etude({}), /Tune "etude" has no bars/);
});

test('a WAV file is 16-bit mono PCM, clamped to full scale', () => {
  const wav = Buffer.from(encodeWav(Float32Array.of(0, 0.25, -1, 3, -3)));
  const text = (at, length) => wav.toString('ascii', at, at + length);
  assert.is(wav.length, 54);
  assert.equal([text(0, 4), text(8, 8), text(36, 4)], ['RIFF', 'WAVEfmt ', 'data']);
  assert.equal(
    [4, 16, 24, 28, 40].map((at) => wav.readUInt32LE(at)),
    [46, 16, SAMPLE_RATE, SAMPLE_RATE * 2, 10],
  );
  assert.equal(
    [20, 22, 32, 34].map((at) => wav.readUInt16LE(at)),
    [1, 1, 2, 16],
  );
  assert.equal(
    [44, 46, 48, 50, 52].map((at) => wav.readInt16LE(at)),
    [0, 8191, -32767, 32767, -32767],
  );
});

test.run();
