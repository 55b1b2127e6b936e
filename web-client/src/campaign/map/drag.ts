/** Lets a mouse drag what a finger would scroll. */
export function dragToScroll(frame: HTMLElement) {
  const drag = ({ pointerType, buttons, movementX, movementY }: PointerEvent) => {
    if (pointerType === 'mouse' && buttons === 1) frame.scrollBy(-movementX, -movementY);
  };
  // A press on a place or on a scroll bar is not a drag.
  const press = ({ target }: PointerEvent) => {
    const isSheet = target !== frame && !(target as Element).closest('button');
    if (isSheet) frame.addEventListener('pointermove', drag);
    else frame.removeEventListener('pointermove', drag);
  };
  frame.addEventListener('pointerdown', press);
  return () => {
    frame.removeEventListener('pointerdown', press);
    frame.removeEventListener('pointermove', drag);
  };
}
