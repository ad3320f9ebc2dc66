// Starts the game, and says what each button does.
import { bindCommands } from "../../../common/www/companion/commands.js";
import { closeDialog, openDialog } from "../../../common/www/companion/dialogs.js";
import { launch } from "../../../common/www/companion/launch.js";
import { root } from "../../../common/www/companion/shell.js";
import { find } from "../../../common/www/dom.js";
import animals from "./animals.svg";
import { engine } from "./engine.js";
import scenery from "./scenery.svg";
import { Visit } from "./visit.js";

launch("ark", engine, animals + scenery, () => {
  const visit = new Visit();
  const send = bindCommands(
    {
      deck: () => visit.deck(),
      meet: (place) => visit.meet(place),
      act: (index) => visit.act(index),
      stroke: () => visit.stroke(),
      rename: () => visit.rename(),
      keepName: () => visit.keepName(),
      name: () => visit.name(),
      quit: () => visit.quit(),
      askAfresh: () => openDialog("afresh"),
      afresh: () => [closeDialog(), visit.afresh()],
    },
    (why) => visit.tell(why),
    () => visit.catchUp(),
  );
  find(root, "form").onsubmit = (event) => {
    event.preventDefault();
    send("name");
  };
  find(root, "form").onkeydown = ({ key, isComposing }) => void (key === "Escape" && !isComposing && send("keepName"));
  visit.open();
});
