import { address } from "../../www/build/addresses.ts";

export { address };

/** Two centuries apart, so that any sound model tells them apart. */
export const formal = address("1810_james_madison_dr", 500);
export const casual = address("2013_barack_obama_d", 500);
export const twoWriters = `${formal}\n\n${casual}`;
