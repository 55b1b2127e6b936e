/** What is said of armies everywhere. */
import type { Kind, Side } from './generated';

export const SIDES = ['blue', 'red'] as const;

export const enemyOf = (side: Side): Side => (side === 'blue' ? 'red' : 'blue');

/** Whether its figures count in an army's strength. */
export const isTroops = (kind?: Kind) => kind !== 'general' && kind !== 'dummy';
