export { type Outcome, toCsv } from "./report/csv.js";
export * from "./report/wording.js";
