export interface Sample {
  id: string;
  title: string;
  /** The address, as the data set names it, and about how many of its words are taken, if not all. */
  parts: [address: string, words?: number][];
  /** Whether each part gets a chapter heading. */
  chapters?: boolean;
}

const madison = (year: number) => `${year}_james_madison_dr`;
const obama = (year: number) => `${year}_barack_obama_d`;

export const samples: Sample[] = [
  { id: "one", title: "One writer", parts: [["1797_john_adams_f", 1200]] },
  {
    id: "several",
    title: "Several writers",
    parts: [
      [madison(1810), 500],
      [obama(2013), 700],
      ["1923_calvin_coolidge_r", 700],
      [madison(1811), 500],
    ],
  },
  {
    id: "long",
    title: "A long book",
    chapters: true,
    parts: [0, 1, 2, 3].flatMap((n) => [[madison(1809 + 2 * n)], [madison(1810 + 2 * n)], [obama(2013 + n)]]),
  },
];

export const samplePath = ({ id }: Sample) => `samples/${id}.json`;
