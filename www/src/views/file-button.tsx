import { fileExtensions } from "manyhands/files";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";

interface Props {
  class?: string;
  onFiles(files: File[]): void;
  children: ComponentChildren;
}

export function FileButton({ onFiles, ...button }: Props) {
  const input = useRef<HTMLInputElement>(null);
  function take({ currentTarget }: { currentTarget: HTMLInputElement }) {
    onFiles([...(currentTarget.files ?? [])]);
    // Otherwise picking the same file again would do nothing.
    currentTarget.value = "";
  }
  return (
    <>
      <button type="button" {...button} onClick={() => input.current?.click()} />
      <input ref={input} type="file" multiple hidden accept={fileExtensions.join()} onChange={take} />
    </>
  );
}
