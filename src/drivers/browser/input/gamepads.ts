import { device } from '../../../shell/devices/state.ts';
import type { DriverMessage } from '../../../shell/driver-messages.ts';
import { type PadInput, padInputsOf } from './pad-inputs.ts';

/** A held button repeats, as a held key does, to move through menus. */
const REPEAT_MS = { first: 400, later: 110 };

interface KnownPad {
  readonly name: string;
  readonly inputs: readonly PadInput[];
  /** The held input that repeats. */
  latest?: PadInput;
  repeatsAtMs: number;
}

/** A press or a release, and by how much the input's strength has changed. */
interface Change {
  readonly input: PadInput;
  readonly by: number;
}

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad): pad is Gamepad => pad?.connected === true);
  } catch {
    // Some browsers offer no pads over plain HTTP, or inside another site's frame.
    return [];
  }
}

const controllerOf = (index: number): string => `Pad${index}`;
const codeOf = (pad: Gamepad, input: PadInput): string => `${controllerOf(pad.index)}:${input.name}`;

/** Turns the state of the pads, which can only be polled, into presses and releases. */
export class Gamepads {
  private readonly send: (message: DriverMessage) => void;
  /** By index. */
  private readonly known = new Map<number, KnownPad>();
  /** The pads that have been pressed. Only these are reported as unplugged. */
  private readonly used = new Set<number>();
  /** True at first, since a pad may have connected while the art was still loading. */
  private shouldPoll = true;

  constructor(send: (message: DriverMessage) => void) {
    this.send = send;
    addEventListener('gamepadconnected', () => (this.shouldPoll = true));
    addEventListener('gamepaddisconnected', ({ gamepad: { index } }) => {
      const pad = controllerOf(index);
      this.known.delete(index);
      send(this.used.delete(index) ? { kind: 'unplugged', pad } : device({ kind: 'idlePadGone', pad }));
    });
  }

  poll(nowMs: number): void {
    if (!this.shouldPoll) return;
    const pads = connectedPads();
    this.shouldPoll = pads.length > 0;
    for (const pad of pads) this.read(pad, this.known.get(pad.index) ?? this.register(pad), nowMs);
  }

  /** `strength` is from 0 to 1. */
  rumble(controllers: readonly string[], strength: number, duration: number): void {
    const effect = { duration, strongMagnitude: strength, weakMagnitude: Math.sqrt(strength) };
    for (const pad of connectedPads()) {
      // Many pads have no motors, and a browser may refuse those that do.
      if (controllers.includes(controllerOf(pad.index)))
        pad.vibrationActuator?.playEffect?.('dual-rumble', effect).catch(() => {});
    }
  }

  private register(pad: Gamepad): KnownPad {
    // Two pads of one make are told apart by the order in which they came.
    const taken = Array.from(this.known.values(), ({ name }) => name);
    let name = `pad ${pad.id}`;
    for (let copy = 2; taken.includes(name); copy++) name = `pad ${pad.id} #${copy}`;
    const known = { name, inputs: padInputsOf(pad), repeatsAtMs: 0 };
    this.known.set(pad.index, known);
    const padKind = { name, isStandard: pad.mapping === 'standard' };
    this.send(device({ kind: 'plugged', pad: controllerOf(pad.index), padKind }));
    return known;
  }

  private read(pad: Gamepad, known: KnownPad, nowMs: number): void {
    let changes: Change[] | undefined;
    for (let index = 0; index < known.inputs.length; index++) {
      const input = known.inputs[index];
      const before = input.strength;
      input.strength = input.read(pad, before > 0);
      if (before > 0 === input.strength > 0) continue;
      changes ??= [];
      changes.push({ input, by: input.strength - before });
    }
    // Of two directions that come or go at once, the stronger is pressed first and let go last, so it counts.
    if (changes)
      for (const { input } of changes.sort((a, b) => b.by - a.by)) this.report(pad, known, input, nowMs);
    if (!known.latest || nowMs < known.repeatsAtMs) return;
    known.repeatsAtMs = nowMs + REPEAT_MS.later;
    this.send({ kind: 'control', code: codeOf(pad, known.latest), down: true, repeat: true });
  }

  private report(pad: Gamepad, known: KnownPad, input: PadInput, nowMs: number): void {
    const down = input.strength > 0;
    if (down) {
      this.used.add(pad.index);
      known.latest = input;
      known.repeatsAtMs = nowMs + REPEAT_MS.first;
    } else if (input === known.latest) known.latest = known.inputs.find(({ strength }) => strength > 0);
    this.send({ kind: 'control', code: codeOf(pad, input), down, repeat: false });
  }
}
