/** The names that `EXT_disjoint_timer_query_webgl2` adds. */
interface TimerExtension {
  readonly TIME_ELAPSED_EXT: GLenum;
  readonly GPU_DISJOINT_EXT: GLenum;
}

/** Times frames on the GPU, one at a time. A query slows some drivers, so one is made only after a `read`. */
export class GpuTimer {
  private readonly gl: WebGL2RenderingContext;
  private readonly extension: TimerExtension | null;
  /** The result comes a few frames later. */
  private query: WebGLQuery | undefined;
  private isTiming = false;
  private isWanted = false;
  private hasDrawn = false;
  private lastMs: number | undefined;

  constructor(gl: WebGL2RenderingContext) {
    this.gl = gl;
    this.extension = gl.getExtension('EXT_disjoint_timer_query_webgl2');
  }

  /** The time of the last frame that was timed, and a request to time the next. Undefined without the extension. */
  read(): number | undefined {
    this.isWanted = true;
    this.collect();
    return this.lastMs;
  }

  beginFrame(): void {
    const { gl, extension } = this;
    if (!extension || !this.isWanted || this.query) return;
    this.isWanted = false;
    this.isTiming = true;
    this.query = gl.createQuery();
    gl.beginQuery(extension.TIME_ELAPSED_EXT, this.query);
  }

  /** A frame that drew nothing is not counted. */
  endFrame(hasDrawn: boolean): void {
    if (!this.extension || !this.isTiming) return;
    this.gl.endQuery(this.extension.TIME_ELAPSED_EXT);
    this.isTiming = false;
    this.hasDrawn = hasDrawn;
  }

  private collect(): void {
    const { gl, extension, query } = this;
    if (!extension || !query || !gl.getQueryParameter(query, gl.QUERY_RESULT_AVAILABLE)) return;
    // The time means nothing if the GPU was interrupted, as by a change of its clock.
    if (!gl.getParameter(extension.GPU_DISJOINT_EXT) && this.hasDrawn)
      this.lastMs = gl.getQueryParameter(query, gl.QUERY_RESULT) / 1e6;
    gl.deleteQuery(query);
    this.query = undefined;
  }
}
