// The features that the page has. Importing one switches it on: see features.js.

// Keeping the score for an evening.
import "./evening/index.js";

// A player's own table.
import "./own-table/index.js";
