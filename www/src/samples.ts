export interface Sample {
  id: string;
  title: string;
  /** The address, as the data set names it, and about how many of its words are taken. */
  parts: [address: string, words: number][];
  /** Whether each part gets a chapter heading. */
  chapters?: boolean;
}

export const samples: Sample[] = [
  { id: "one", title: "One writer", parts: [["1913_woodrow_wilson_d", 1200]] },
  {
    id: "several",
    title: "Several writers",
    parts: [
      ["1810_james_madison_dr", 450],
      ["1923_calvin_coolidge_r", 500],
      ["1914_woodrow_wilson_d", 500],
    ],
  },
  {
    id: "long",
    title: "A long book",
    chapters: true,
    parts: [
      ["1825_john_quincy_adams_dr", 8000],
      ["1905_theodore_roosevelt_r", 12000],
      ["1924_calvin_coolidge_r", 7000],
      ["1826_john_quincy_adams_dr", 7000],
      ["1915_woodrow_wilson_d", 7000],
      ["1906_theodore_roosevelt_r", 12000],
    ],
  },
];

export const samplePath = ({ id }: Sample) => `samples/${id}.json`;
