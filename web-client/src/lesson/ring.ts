/** Rings the control with this `data-coach`, whenever it is on the screen. Gives what stops it. */
export function ring(name: string): () => void {
  let ringed: Element | undefined;

  function look() {
    const controls = [...document.querySelectorAll(`[data-coach="${name}"]`)];
    const control = controls.find((it) => it.getClientRects().length > 0);
    if (control === ringed) return;
    ringed?.removeAttribute('data-ringed');
    ringed = control;
    ringed?.setAttribute('data-ringed', '');
    ringed?.scrollIntoView({ block: 'nearest' });
  }

  const observer = new MutationObserver(look);
  observer.observe(document.body, { childList: true, subtree: true, attributeFilter: ['class'] });
  look();
  return () => {
    observer.disconnect();
    ringed?.removeAttribute('data-ringed');
  };
}
