// Joins the views to the session, and opens the game in the address.

import { currentAddress, firstAddress } from "./address.js";
import { byId } from "./dom.js";
import { Session } from "./session.js";
import { boardView } from "./views/board.js";
import "./views/calls.js";
import { pickPromotion } from "./views/choices.js";
import { controlsView } from "./views/controls.js";
import { exportDialogs } from "./views/export.js";
import { findingsView } from "./views/findings.js";
import { lessonView, optionsOf } from "./views/lesson.js";
import { loadDialog } from "./views/load.js";
import { sheetView } from "./views/sheet.js";
import { showStatus } from "./views/status.js";
import "./views/waiting.js";
import { LANGUAGES, language, switchLanguage, translatePage } from "./words.js";

translatePage();
const languages = byId("language", HTMLSelectElement);
languages.append(...optionsOf(Object.entries(LANGUAGES)));
languages.value = language;
languages.addEventListener("change", () => switchLanguage(languages.value));

const session = new Session(pickPromotion);
const board = boardView(session);
session.views.push(
  board.show,
  showStatus,
  lessonView(session),
  controlsView(session),
  sheetView(session),
  findingsView(session, board.preview),
  ({ working, explaining }) => (byId("playground").ariaBusy = String(working || explaining)),
);
loadDialog(session);
exportDialogs(session);

addEventListener("apikey", () => session.retry());
addEventListener("popstate", () => session.open(currentAddress(), "in place"));
session.open(firstAddress(), "in place");
