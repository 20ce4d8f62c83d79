/** A stick counts as pushed above `press`, and as let go below `release`. */
const STICK = { press: 0.5, release: 0.35 };

// biome-ignore format: in the order of the standard mapping
const STANDARD_BUTTONS = [
  'south', 'east', 'west', 'north', 'leftShoulder', 'rightShoulder', 'leftTrigger', 'rightTrigger',
  'select', 'start', 'button10', 'button11', 'up', 'down', 'left', 'right',
];
/** Many pads report their d-pad on this one axis, as eight steps clockwise from -1, up, and rest beyond 1. */
const HAT_AXIS = 9;
const HAT_SIDES = ['hatUp', 'hatRight', 'hatDown', 'hatLeft'];
/** Any other axis that is at its far end when first seen is a trigger at rest. */
const STEERING_AXES = [0, 1, 6, 7];

/** One thing on a pad that can be pressed. */
export interface PadInput {
  readonly name: string;
  /** How far it was pushed when last read: 0 if it counts as let go, and at most 1. */
  strength: number;
  read(pad: Gamepad, wasDown: boolean): number;
}

function hatSide(name: string, side: number): PadInput {
  const read = ({ axes }: Gamepad): number => {
    const step = (axes[HAT_AXIS] + 1) * 3.5;
    // It reads 0, which lies between two steps, until it is first moved.
    if (step > 7.2 || Math.abs(step - Math.round(step)) > 0.2) return 0;
    return Number((Math.round(step) - 2 * side + 9) % 8 <= 2);
  };
  return { name, strength: 0, read };
}

function axisSide(axis: number, sign: number): PadInput {
  return {
    name: `axis${axis}${sign < 0 ? '-' : '+'}`,
    strength: 0,
    read: ({ axes }, wasDown) =>
      axes[axis] * sign > (wasDown ? STICK.release : STICK.press) ? axes[axis] * sign : 0,
  };
}

/** All of a pad's inputs, named by the standard mapping if it has one, and otherwise by number. */
export function padInputsOf({ mapping, buttons, axes }: Gamepad): PadInput[] {
  const isStandard = mapping === 'standard';
  const buttonInputs = buttons.map(
    (_, index): PadInput => ({
      name: (isStandard && STANDARD_BUTTONS[index]) || `button${index}`,
      strength: 0,
      read: (pad) => Number(pad.buttons[index]?.pressed === true),
    }),
  );
  const axisInputs = axes.flatMap((rest, axis) => {
    if (!isStandard && axis === HAT_AXIS) return HAT_SIDES.map(hatSide);
    const isTrigger = !isStandard && !STEERING_AXES.includes(axis) && Math.abs(rest) > 0.9;
    return isTrigger ? [axisSide(axis, -Math.sign(rest))] : [axisSide(axis, -1), axisSide(axis, 1)];
  });
  return [...buttonInputs, ...axisInputs];
}
