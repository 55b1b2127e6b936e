/** The addresses of the club's pages. */

export const CLUB = '#/club';
export const MEMBERS = '#/club/members';
export const SETTINGS = '#/club/settings';
export const NEW_CAMPAIGN = '#/club/new-campaign';

/** Signing in leads back to `then`, an address such as `#/campaign/ID`. */
export const signInLink = (then = CLUB) => `#/club/sign-in${then.slice(1)}`;

export const campaignLink = (id: string, tab?: string) => `#/campaign/${id}${tab ? `/${tab}` : ''}`;

/** A member's seat in a battle, on whatever device he is signed in. */
export const ownBattleLink = (battle: string) => `#/battle/${battle}`;
