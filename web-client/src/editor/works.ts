/** The scenarios that this browser is working on. Each is written down at every change. */
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Draft, Manuscript, OwnScenario } from '../generated';
import { randomHex } from '../net/random';
import { recall, recallAll, remember } from '../net/storage';

export interface Work {
  id: string;
  draft: Draft;
  edited: number;
  /** The file that it came from, which is handed back as it was while the draft is the same. */
  original?: { text: string; digest: string };
  /** Whoever knows it may change the server's copy. It is kept before the first save is asked for. */
  key: string;
  saved?: { name: string; revision: number; digest: string };
}

export const digestOf = (draft: Draft) => bytesToHex(sha256(utf8ToBytes(JSON.stringify(draft))));
export const linkTo = ({ id }: Work) => `#/editor/${id}`;
export const playLink = (name: string) => `#/scenario/${name}`;

export const fromFile = ({ text, draft }: Manuscript) => ({
  draft,
  original: { text, digest: digestOf(draft) },
});

export const fromServer = ({ saved, manuscript }: OwnScenario) => ({
  ...fromFile(manuscript),
  saved: { ...saved, digest: digestOf(manuscript.draft) },
});

export const works = {
  find: (id: string) => recall<Work>(`work/${id}`),
  all: () => recallAll<Work>('work/').sort((a, b) => b.edited - a.edited),
  keep: (work: Work) => remember(`work/${work.id}`, work),
  forget: ({ id }: Work) => remember(`work/${id}`, undefined),

  begin(start: Partial<Work> & Pick<Work, 'draft'>): Work {
    const work = { id: randomHex(6), key: randomHex(16), edited: Date.now(), ...start };
    works.keep(work);
    return work;
  },
};
