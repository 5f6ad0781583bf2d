import { isHosted } from "../offline.ts";
import { samples } from "../samples.ts";
import { openFiles, openSample } from "../state/open.ts";
import { closed, nameOf, replaceWith } from "../state/session.ts";
import { FileButton } from "./file-button.tsx";

export const Introduction = () => (
  <div class="introduction">
    <h1>
      <span class="passage w1">One writer,</span> <span class="passage w2">or several?</span>
    </h1>
    <p>
      See whether a document reads like the work of more than one person, where the style changes, and what differs.
    </p>
  </div>
);

export const Openers = () => (
  <div class="openers">
    <div class="row">
      <FileButton class="primary" onFiles={openFiles}>
        Open files…
      </FileButton>
      <p class="note">
        Or drop them here: Word, PDF, OpenDocument, EPUB, HTML, Markdown or text. Several files, a folder or a zip make
        a table.
      </p>
    </div>
    <div class="row">
      <span class="note">Or try a sample:</span>
      {samples.map((sample) => (
        <button key={sample.id} type="button" class="small" onClick={() => openSample(sample)}>
          {sample.title}
        </button>
      ))}
    </div>
    {closed.value.length > 0 && (
      <div class="row">
        <span class="note">Back to:</span>
        {closed.value.map((old) => (
          <button key={old} type="button" class="small" onClick={() => replaceWith(old)}>
            {nameOf(old)}
          </button>
        ))}
      </div>
    )}
  </div>
);

export const About = () => (
  <div class="about">
    <div>
      <h2>It reads style</h2>
      <p class="note">
        Small words, punctuation and the build of sentences differ from person to person. It works best on a few hundred
        words or more from each writer.
      </p>
    </div>
    <div>
      <h2>It is not proof</h2>
      <p class="note">
        A change of style is a reason to look closer. It does not show cheating or the use of AI, and every result says
        how often it is a false alarm.
      </p>
    </div>
    <div>
      <h2>It is private</h2>
      <p class="note">
        Nothing is uploaded or stored. To check, go offline: the page keeps working.{" "}
        {isHosted && (
          <a href="manyhands.html" download>
            Keep it as one file
          </a>
        )}
      </p>
    </div>
    <p class="note terms">
      manyhands is free software (MIT or Apache-2.0). Its default model is under CC BY-SA 4.0, and its typefaces, Inter
      and Source Serif, under the SIL Open Font License.
    </p>
  </div>
);
