/** The id or token at the start of a part of a link. Chat programs are apt to take a full stop or bracket into one. */
export const tokenIn = (part = '') => /^[0-9a-f]*/.exec(part.toLowerCase())?.[0] ?? '';
