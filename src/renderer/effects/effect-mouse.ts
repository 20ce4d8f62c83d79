/**
 * Shadertoy's `iMouse`, in whole pixels from the bottom left. xy is where the pointer was last held, and zw where
 * it went down. z is positive while it is held, and w in the frame of the press alone.
 */
export class EffectMouse {
  readonly value = new Float32Array(4);
  private readonly canvas: HTMLCanvasElement;
  private heldPointer: number | undefined;

  /** It listens until the context is lost, since the effects get a new one then. */
  constructor(canvas: HTMLCanvasElement) {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    this.canvas = canvas;
    // On the window, because the menus' controls lie over the canvas, and a drag may end anywhere.
    for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const)
      addEventListener(type, (event) => this.follow(event), options);
    canvas.addEventListener('webglcontextlost', () => listening.abort(), options);
  }

  endFrame(): void {
    this.value[3] = -Math.abs(this.value[3]);
  }

  private follow({ type, target, pointerId, isPrimary, buttons, clientX, clientY }: PointerEvent): void {
    const { canvas, value } = this;
    const isPress = type === 'pointerdown' && isPrimary && canvas.parentElement?.contains(target as Node);
    if (isPress) this.heldPointer = pointerId;
    if (pointerId !== this.heldPointer) return;
    if (buttons === 0 || type === 'pointercancel') {
      this.heldPointer = undefined;
      value[2] = -Math.abs(value[2]);
      return;
    }
    const { left, bottom, width, height } = canvas.getBoundingClientRect();
    const [across, up] = [(clientX - left) / width, (bottom - clientY) / height];
    if (Math.min(across, up) < 0 || Math.max(across, up) > 1) return;
    value[0] = Math.floor(across * canvas.width);
    value[1] = Math.floor(up * canvas.height);
    if (isPress) value.copyWithin(2, 0, 2);
  }
}
