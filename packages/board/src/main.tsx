import { render } from "preact";
import { guardClicks } from "./actions/click-guard.js";
import { warn } from "./actions/toast.js";
import { takeTokenFromAddress } from "./session/sign-in-link.js";
import { App } from "./shell/app.js";
import { applySavedTheme } from "./shell/theme-button.js";
import { keepFocusInPlace } from "./widgets/keep-focus.js";
import "./styles/index.css";

takeTokenFromAddress();
applySavedTheme();
guardClicks(() =>
  warn("The page changed under your pointer, so that click did nothing. Look, and click again."),
);
keepFocusInPlace();
render(<App />, document.body);
