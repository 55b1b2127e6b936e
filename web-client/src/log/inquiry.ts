import { createContext } from 'svelte';
import type { Roll } from '../generated';

/** What pressing some dice of a cycle does, if the page has anything more to say of them. */
export const [getInquiry, setInquiry] =
  createContext<() => ((rolls: Roll[]) => void) | undefined>();
