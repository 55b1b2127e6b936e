/** The keyboard, while the map has it. Gives whether the key meant anything. */
import { add, times } from '../../geometry';
import { ARROWS } from '../../ui/arrows';
import type { Editor } from '../editor.svelte';
import { snapped } from '../parts';
import type { Hand } from './hand.svelte';

export const middleOfView = ({ lens: { camera }, draft }: Editor) =>
  snapped(draft, camera.toTable(times(camera.screen, 0.5)));

export function onKey(editor: Editor, hand: Hand, { key, code, shiftKey }: KeyboardEvent): boolean {
  const [arrow, cursor] = [ARROWS[key], editor.cursor ?? middleOfView(editor)];
  if (arrow) {
    const step = times(arrow, shiftKey ? 10 : 1);
    if (editor.selection.length > 0) editor.nudge(step);
    else editor.lens.reveal([(editor.cursor = snapped(editor.draft, add(cursor, step)))]);
  } else if (key === 'Enter' && editor.canFinish) editor.finish();
  else if (key === 'Enter' || key === ' ') {
    if (editor.tool) editor.addCorner(cursor);
    else hand.tap(cursor, shiftKey);
  } else if (key === 'Delete' || key === 'Backspace') {
    if (editor.corners.length > 0) editor.undo();
    else editor.remove();
  } else if (code === 'BracketLeft') editor.turn(-15);
  else if (code === 'BracketRight') editor.turn(15);
  else if (key === '+' || key === '=') editor.lens.zoom(1.5);
  else if (key === '-') editor.lens.zoom(1 / 1.5);
  else if (key === '0') editor.lens.look(undefined);
  else return false;
  return true;
}
