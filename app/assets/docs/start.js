import { stored } from "../calculator/storage.js";

// The way back leads to the screen and the deal that this tab left.
const { address } = stored("desks", { version: 1, empty: { address: "" }, perTab: true }).read();
document.querySelector("nav a")?.setAttribute("href", `./${address}`);

Reflect.get(
  window,
  "SwaggerUIBundle",
)({
  dom_id: "#browser",
  url: new URL("openapi.yaml", location.href).href,
  validatorUrl: null, // the default would call an outside service
  deepLinking: true,
});
