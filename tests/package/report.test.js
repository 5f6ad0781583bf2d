import assert from "node:assert/strict";
import { test } from "node:test";
import { describeVerdict, formatProbability, toCsv } from "manyhands/report";

const analysis = {
  verdict: "multiple",
  authorCount: 2,
  multiAuthorProbability: 0.9312,
  falseAlarmRate: 0.02,
  words: 40,
};

test("a finding comes with its false-alarm rate, and a given count is not a finding", () => {
  const { headline, detail, tentative } = describeVerdict(analysis);
  assert.deepEqual([headline, tentative], ["Reads like 2 writers", false]);
  assert.match(detail, /93%.*2% of one-writer texts/);
  assert.match(describeVerdict(analysis, { authors: 2 }).headline, /as asked/);
});

test("every undecided verdict is tentative and gives its reason", () => {
  const reasons = {
    "too-short": /40 words/,
    "unsupported-language": /Greek.*tentative/,
    "weak-evidence": /93%.*tentative/,
  };
  for (const [reason, pattern] of Object.entries(reasons)) {
    const { detail, tentative } = describeVerdict({ ...analysis, verdict: "undecided", reason, language: "el" });
    assert.ok(tentative);
    assert.match(detail, pattern);
  }
});

test("no probability is shown as a certainty", () => {
  assert.deepEqual([0, 0.5, 0.9999].map(formatProbability), ["under 1%", "50%", "over 99%"]);
});

test("no cell of the CSV can run as a formula or break its row", () => {
  const cells = {
    "=cmd()": "'=cmd()",
    "+1": "'+1",
    "-1": "'-1",
    "@SUM(A1)": "'@SUM(A1)",
    "\t=1": "' =1",
    "a;=1": `"a;'=1"`,
    'a,"b"\r\n=1': '"a,""b""  =1"',
    "<script>{{x}}": "<script>{{x}}",
  };
  for (const [name, cell] of Object.entries(cells)) {
    assert.equal(
      toCsv([{ name, analysis }]).split("\r\n")[1],
      `${cell},multiple,,0.931,2,0.02,40,,,Reads like 2 writers,`,
    );
  }
});

test("a CSV with letters outside ASCII is marked for Excel", () => {
  assert.ok(toCsv([{ name: "Zoë", analysis }]).startsWith("\ufefffile,"));
});
