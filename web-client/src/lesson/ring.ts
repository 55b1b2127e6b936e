/**
 * Rings the control with this `data-coach`, and perhaps focuses it, whenever it comes on the screen.
 * Gives what stops it.
 */
export function ring(name: string, focuses: boolean): () => void {
  let ringed: HTMLElement | undefined;

  function look() {
    const controls = [...document.querySelectorAll<HTMLElement>(`[data-coach="${name}"]`)];
    const control = controls.find((it) => it.getClientRects().length > 0);
    if (control === ringed) return;
    ringed?.removeAttribute('data-ringed');
    ringed = control;
    ringed?.setAttribute('data-ringed', '');
    ringed?.scrollIntoView({ block: 'nearest' });
    // A panel that has just opened takes the focus first.
    if (focuses) requestAnimationFrame(() => control?.focus());
  }

  const observer = new MutationObserver(look);
  observer.observe(document.body, { childList: true, subtree: true, attributeFilter: ['class'] });
  look();
  return () => {
    observer.disconnect();
    ringed?.removeAttribute('data-ringed');
  };
}
