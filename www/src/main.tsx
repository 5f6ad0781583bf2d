import { render } from "preact";
import { warmUp } from "./engine/analyzer.ts";
import { keepForOffline } from "./offline.ts";
import { App } from "./views/app.tsx";
import "./styles/page.css";

render(<App />, document.body);
// A failure here is met again, and shown, when there is a text to analyse.
warmUp().then(keepForOffline, () => {});
