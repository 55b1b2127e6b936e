/** What the server last said of its addresses. Every link on the page follows it. */
import type { Reach } from '../generated';
import { api } from '../net/api';
import { recall, remember } from '../net/storage';
import { baseFor } from './address';

export const HOST_KEY = 'host-key';

class Addresses {
  known = $state.raw<Reach>();
  #network = $state(recall<string>('network'));

  get base() {
    return baseFor(location.href, this.known, this.#network);
  }

  /** If the server does not answer, this page's own address will do. */
  refresh = async () => {
    this.known = await api.reach(recall(HOST_KEY)).catch(() => this.known);
  };

  async change(url: string | null) {
    this.known = await api.setAddress(recall(HOST_KEY) ?? '', url);
  }

  /** A machine may be on several networks. */
  prefer(network: string) {
    remember('network', (this.#network = network));
  }
}

export const addresses = new Addresses();
