/** The server's limits, in characters, so that a form can keep to them. */
export const SHORTEST_PASSWORD = 10;
export const LONGEST_NAME = 40;
export const LONGEST_CLUB_NAME = 80;
export const LONGEST_NOTE = 80;
