/** Hands the reader a file. */
export function save(name: string, contents: Blob) {
  const link = document.createElement('a');
  [link.href, link.download] = [URL.createObjectURL(contents), name];
  link.click();
  URL.revokeObjectURL(link.href);
}
