import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { TextCamera } from '../../src/drivers/terminal/camera.ts';
import { Canvas } from '../../src/drivers/terminal/canvas.ts';

test('the screen says that a clip is recording, and the clip does not', () => {
  const files = [];
  const camera = new TextCamera('true', (_name, content) => files.push(content));
  const canvas = new Canvas(80, 24);
  const shown = () => {
    canvas.clear();
    canvas.write(0, 23, 'the game', { colour: 0xffffff });
    camera.take(canvas);
    return canvas.toText();
  };
  camera.startClip();
  for (const text of [shown(), shown()])
    assert.match(text, /0:\d\d of 1:00 +Recording a clip. Any press stops it./);
  camera.stopClip('a.');
  assert.not.match(shown(), 'Recording');
  assert.match(files[0], 'game');
  assert.not.match(files[0], 'Recording');
});

test.run();
