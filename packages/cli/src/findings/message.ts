/** A headline and the lines under it. */
export type Message = [string, ...string[]];

export const MOST_LISTED = 20;
