// Starts the page. Data goes one way: an action changes the state, and the views redraw from it.

import { start } from "./actions.js";
import { patch } from "./dom.js";
import { languageTag, loadStrings, t } from "./i18n.js";
import { holdPressesStill, keepingFocus } from "./steadiness.js";
import { onChange, state } from "./store.js";
import { page } from "./views/page.js";
import { closePickerOutside } from "./views/tile-picker.js";

const root = document.getElementById("page");

await loadStrings();
holdPressesStill(root);
onChange(() => {
  document.documentElement.lang = languageTag();
  document.title = t("title");
  closePickerOutside(state.region);
  keepingFocus(() => patch(root, page(state)));
});
await start();
