/** Files that come from the reviewer. */
import type { Review } from '../generated';
import { api, mustFit } from '../net/api';

/** The server's limits, which spare the sending of a file that it would refuse. */
const RECORD_BYTES = 256 << 20;
const HEAD_BYTES = 4 << 20;

export async function bring(file: Blob): Promise<Review> {
  mustFit(file, RECORD_BYTES);
  if (file.size > HEAD_BYTES) await api.lookAtFile(file.slice(0, HEAD_BYTES));
  return api.upload(file);
}
