// Has the bots play an alarm's example game, and goes to watch it.
import { job } from "../shared/events.js";
import { one } from "../shared/ui.js";
import { showTrouble } from "./trouble.js";

try {
  location.replace((await job(location.pathname + location.search, {})).address);
} catch (error) {
  one("#waiting", HTMLElement).hidden = true;
  showTrouble(one("#refusal", HTMLElement), error);
}
