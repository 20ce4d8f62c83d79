/** Counts a context's draw calls at their source, so that no pass can be forgotten. */
export function countDrawCalls(gl: WebGL2RenderingContext): { count: number } {
  const counter = { count: 0 };
  const { drawArrays, drawArraysInstanced, drawElements } = gl;
  gl.drawArrays = (mode, first, count) => {
    counter.count++;
    drawArrays.call(gl, mode, first, count);
  };
  gl.drawArraysInstanced = (mode, first, count, instances) => {
    counter.count++;
    drawArraysInstanced.call(gl, mode, first, count, instances);
  };
  gl.drawElements = (mode, count, type, offset) => {
    counter.count++;
    drawElements.call(gl, mode, count, type, offset);
  };
  return counter;
}
