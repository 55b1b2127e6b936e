/** An attachment that calls back whenever its element is scrolled to within so many pixels of the screen. */
export const whenNear = (pixels: number, then: () => unknown) => (element: HTMLElement) => {
  const observer = new IntersectionObserver(
    (entries) => entries.some((it) => it.isIntersecting) && then(),
    { rootMargin: `${pixels}px` },
  );
  observer.observe(element);
  return () => observer.disconnect();
};
