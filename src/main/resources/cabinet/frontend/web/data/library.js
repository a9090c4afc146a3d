import { arcade } from "./arcade.js";
import { browserLibrary } from "./browser-library.js";
import { hostLibrary } from "./host-library.js";

/** Where this arcade keeps its players' games. */
export const library = arcade.isHosted ? hostLibrary : browserLibrary;
