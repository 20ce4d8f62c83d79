import { bindFramebufferInfo, type ProgramInfo, setUniforms } from 'twgl.js';
import { CELL_PIXELS, type DirtyCells } from './dirty-cells.ts';
import { drawOverTarget, Target } from './target.ts';

/** The picture that patches are drawn on (patch-planner.ts), since the canvas keeps nothing from frame to frame. */
export class KeptFrame {
  private readonly gl: WebGL2RenderingContext;
  private readonly target: Target;
  /** What `shaders/upscale.glsl` needs, to copy without enlarging. */
  private readonly uniforms;

  constructor(gl: WebGL2RenderingContext) {
    this.gl = gl;
    this.target = new Target(gl, gl.NEAREST);
    this.uniforms = { u_source: this.target.texture, u_sourceBox: Float32Array.of(0, 0, 1, 1) };
  }

  /** Makes it the target of the draws that follow, with its dirty cells cleared. */
  bind({ boxes }: DirtyCells): void {
    const { gl, target } = this;
    target.bind(gl.drawingBufferWidth, gl.drawingBufferHeight);
    gl.enable(gl.SCISSOR_TEST);
    for (let index = 0; index < boxes.count; index++) {
      const { left, top, right, bottom } = boxes.items[index];
      const y = gl.drawingBufferHeight - bottom * CELL_PIXELS;
      gl.scissor(left * CELL_PIXELS, y, (right - left) * CELL_PIXELS, (bottom - top) * CELL_PIXELS);
      target.clear();
    }
    gl.disable(gl.SCISSOR_TEST);
  }

  copyToCanvas(upscale: ProgramInfo): void {
    bindFramebufferInfo(this.gl, null);
    setUniforms(upscale, this.uniforms);
    drawOverTarget(this.gl);
  }
}
