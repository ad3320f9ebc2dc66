// Starts the game, and says what each button does.
import { bindCommands } from "../common/www/companion/commands.js";
import { closeDialog, openDialog } from "../common/www/companion/dialogs.js";
import { launch } from "../common/www/companion/launch.js";
import { root } from "../common/www/companion/shell.js";
import { find } from "../common/www/dom.js";
import { fetchEngine, fetchText } from "../common/www/loading.js";
import init from "./ark.js";
import { Visit } from "./visit.js";

const engine = init({ module_or_path: fetchEngine(new URL("ark_bg.wasm", import.meta.url)) });

launch(engine, [fetchText("ark/animals.svg"), fetchText("ark/scenery.svg")], () => {
  const visit = new Visit();
  const send = bindCommands(
    {
      deck: () => visit.deck(),
      meet: (place) => visit.meet(place),
      act: (index) => visit.act(index),
      stroke: () => visit.stroke(),
      rename: () => visit.rename(),
      name: () => visit.name(),
      quit: () => visit.quit(),
      askAfresh: () => openDialog("afresh"),
      afresh: () => [closeDialog(), visit.afresh()],
    },
    (why) => visit.tell(why),
  );
  find(root, "form").onsubmit = (event) => {
    event.preventDefault();
    send("name");
  };
  visit.open();
});
