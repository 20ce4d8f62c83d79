import { fault } from '../../../core/fault.ts';
import { InputError } from '../../../core/input-error.ts';
import type { ScreenCapture } from '../../../shell/driver.ts';
import { download } from '../storage/files.ts';
import { showRecordingBadge } from './recording-badge.ts';

/** The first that the browser can write is used. */
const VIDEO_TYPES = ['video/webm;codecs=vp8,opus', 'video/mp4', 'video/webm'];
/** Pixel art smears at the usual rates. */
const BITS_PER_SECOND = 8_000_000;

/** A browser that resists fingerprinting gives noise for any canvas that is read, by whatever means. */
function canvasReadsBack(): boolean {
  const context = document.createElement('canvas').getContext('2d');
  // An empty canvas is all zeros. Some browsers only nudge the lowest bits, which does a picture no harm.
  return context?.getImageData(0, 0, 4, 4).data.every((byte) => byte < 16) ?? true;
}

interface Clip {
  readonly recorder: MediaRecorder;
  disconnectAudio(): void;
  hideBadge(): void;
}

/** Saves screenshots and video clips of the canvas. */
export class CanvasRecorder implements ScreenCapture {
  private pendingScreenshot: string | undefined;
  private clip: Clip | undefined;
  private readonly canvas: HTMLCanvasElement;
  private readonly connectAudio: (into: MediaStream) => () => void;

  constructor(canvas: HTMLCanvasElement, connectAudio: (into: MediaStream) => () => void) {
    this.canvas = canvas;
    this.connectAudio = connectAudio;
  }

  get wantsFrame(): boolean {
    return this.pendingScreenshot !== undefined;
  }

  get isRecording(): boolean {
    return this.clip !== undefined;
  }

  snap(fileName: string): void {
    if (!canvasReadsBack()) throw new InputError(fault('page-no-screenshot'));
    this.pendingScreenshot = fileName;
  }

  /** Call straight after drawing, while the canvas still holds the picture. */
  takeFrame(): void {
    const name = this.pendingScreenshot;
    this.pendingScreenshot = undefined;
    if (name) this.canvas.toBlob((blob) => blob && download(name, blob));
  }

  startClip(): void {
    const mimeType =
      globalThis.MediaRecorder && VIDEO_TYPES.find((type) => MediaRecorder.isTypeSupported(type));
    if (!mimeType) throw new InputError(fault('page-no-video'));
    const stream = this.canvas.captureStream();
    const disconnectAudio = this.connectAudio(stream);
    // If the type names an audio codec but the stream has no audio, the recorder waits for ever.
    const type = stream.getAudioTracks().length > 0 ? mimeType : mimeType.replace(',opus', '');
    const recorder = new MediaRecorder(stream, { mimeType: type, videoBitsPerSecond: BITS_PER_SECOND });
    recorder.start();
    this.clip = { recorder, disconnectAudio, hideBadge: showRecordingBadge() };
  }

  stopClip(fileStem: string): void {
    if (!this.clip) return;
    const { recorder, disconnectAudio, hideBadge } = this.clip;
    const extension = recorder.mimeType.includes('mp4') ? 'mp4' : 'webm';
    this.clip = undefined;
    hideBadge();
    recorder.addEventListener('dataavailable', ({ data }) => download(fileStem + extension, data));
    recorder.stop();
    disconnectAudio();
    for (const track of recorder.stream.getTracks()) track.stop();
  }
}
