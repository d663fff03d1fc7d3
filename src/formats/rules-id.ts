/**
 * Identifies the rules that replays and links were made under. Change it with any edit that can change the outcome of a
 * run, then record the golden runs again with `npm run golden`, which refuses new hashes under an unchanged id.
 */
export const RULES_ID = '4e3b2e1d';
