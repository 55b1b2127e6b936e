/** Which address to put in a link, and who can follow it. */
import type { Reach } from '../generated';

export type Range = 'machine' | 'network' | 'world';

const MACHINE = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|\[::ffff:7f.*\])$/;
/** Private and link-local ranges, and the shared one that carriers and private networks use. */
const NETWORK_V4 =
  /^(10\.\d+|192\.168|172\.(1[6-9]|2\d|3[01])|169\.254|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.\d+\.\d+$/;
const NETWORK_V6 = /^\[(f[cd]..|fe[89ab].):/;
const NETWORK_NAME = /^([^.:]+|.+\.(local|lan|home|internal|home\.arpa))$/;

export function rangeOf(address: string): Range {
  const host = new URL(address).hostname.replace(/\.$/, '');
  if (MACHINE.test(host)) return 'machine';
  const isNear = [NETWORK_V4, NETWORK_V6, NETWORK_NAME].some((it) => it.test(host));
  return isNear ? 'network' : 'world';
}

/** The host's word comes first. A page on loopback would rather give an address on the network. */
export function baseFor(page: string, reach?: Reach, preferred?: string): string {
  if (reach?.public_url) return reach.public_url;
  const open = reach?.networks.filter(({ listening }) => listening).map(({ url }) => url) ?? [];
  const network = open.find((url) => url === preferred) ?? open[0];
  return network && rangeOf(page) === 'machine' ? network : new URL('.', page).href;
}
