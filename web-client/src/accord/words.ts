import { instant } from '../clock/time';
import { clockInWords } from '../clock/words';
import type { Proposal } from '../generated';
import { t, words } from '../words/language.svelte';

/** What is proposed, to follow "The enemy offers". */
export const proposalInWords = (proposal: Proposal) =>
  t(`proposal-${proposal.kind}`, {
    until: proposal.kind === 'adjourn' ? instant(proposal.until, words().language) : '',
    clock: proposal.kind === 'clock' ? clockInWords(proposal.clock) : '',
  });
