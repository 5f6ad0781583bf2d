const COLOURS = 8;

export const writerClass = (author: number) => `w${((author - 1) % COLOURS) + 1}`;

export const Badge = ({ author }: { author: number }) => (
  <span class={`badge ${writerClass(author)}`} aria-hidden="true">
    {author}
  </span>
);
