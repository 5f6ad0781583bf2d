import { trueCount } from "./scoring.js";

const [SIZE, MARGIN, BINS] = [300, 50, 10];
const x = (share) => (MARGIN + share * SIZE).toFixed(1);
const y = (share) => (15 + (1 - share) * SIZE).toFixed(1);

/** An SVG of the stated probability against the share of documents that do have several authors. */
export function calibrationPlot(cases) {
  const bins = Array.from({ length: BINS }, () => ({ count: 0, stated: 0, several: 0 }));
  for (const { gold, answer } of cases) {
    const bin = bins[Math.min(BINS - 1, Math.floor(answer.multiAuthorProbability * BINS))];
    bin.count += 1;
    bin.stated += answer.multiAuthorProbability;
    bin.several += Number(trueCount(gold) > 1);
  }
  const dots = bins
    .filter(({ count }) => count > 0)
    .map(({ count, stated, several }) => {
      const radius = (Math.sqrt(count / cases.length) * 18).toFixed(1);
      return `<circle cx="${x(stated / count)}" cy="${y(several / count)}" r="${radius}" fill="#2463a8"/>`;
    });
  const ticks = [0, 0.25, 0.5, 0.75, 1].map(
    (at) => `<text x="${x(at)}" y="${y(-0.06)}">${at}</text><text x="${x(-0.06)}" y="${y(at - 0.012)}">${at}</text>`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" width="380" height="370" font-family="sans-serif" font-size="12" text-anchor="middle">
<title>Calibration of the probability of several authors</title>
<rect width="380" height="370" fill="#fff"/>
<path d="M${x(0)} ${y(1)}V${y(0)}H${x(1)}M${x(0)} ${y(0)}L${x(1)} ${y(1)}" fill="none" stroke="#999"/>
${[...ticks, ...dots].join("\n")}
<text x="${x(0.5)}" y="${y(-0.14)}">Stated probability of several authors</text>
<text transform="translate(13 ${y(0.5)}) rotate(-90)">Share that had several</text>
</svg>
`;
}
