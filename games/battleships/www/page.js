// Starts the game, and says what each button does.
import { bindCommands } from "../../../common/www/companion/commands.js";
import { closeDialog, openDialog } from "../../../common/www/companion/dialogs.js";
import { launch } from "../../../common/www/companion/launch.js";
import { announce, root } from "../../../common/www/companion/shell.js";
import { find } from "../../../common/www/dom.js";
import art from "./art.svg";
import { dialogFor } from "./dialogs.js";
import { engine } from "./engine.js";
import { ARROWS } from "./grid.js";
import { invite, Lobby } from "./lobby.js";
import { Session } from "./session.js";
import { Sights } from "./sights.js";

launch("battleships", engine, art, () => {
  const lobby = new Lobby(() => send("join"));
  const sights = new Sights(() => root.dataset.screen === "battle" && send("fire"));
  const session = new Session(lobby, sights);
  /** Returns the dialog, if any of them suits. @param {string[]} names */
  const ask = (...names) => {
    const name = dialogFor(session.situation, ...names);
    return name && openDialog(name);
  };
  const send = bindCommands(
    {
      level: (index) => lobby.chooseLevel(index),
      askOptions: () => lobby.askOptions(),
      play: () => session.playComputer(),
      carryOn: () => session.carryOn(),

      askFriend: () => lobby.askFriend(),
      create: () => session.create(),
      join: () => session.join(),
      joinAsFriend: () => session.join(true),
      rejoin: (index) => session.sit(lobby.seats[index]),
      invite: () => session.situation?.match && invite(session.situation.match.seat),

      nextShip: () => session.placing?.chooseNext(),
      steer: (index) => (session.placing ?? sights).steer(...Object.values(ARROWS)[index]),
      turn: () => session.placing?.turn(),
      shuffle: () => session.placing?.shuffle(),
      ready: () => session.placing && session.opponent?.place(session.placing.ships),

      fire: () => session.opponent?.fire(sights.target),
      heat: () => [session.toggleHeat(), announce(`${find(root, ".tip").textContent}`)],
      askResign: () => ask("ask-resign", "ask-away"),
      resign: () => [closeDialog(), session.opponent?.resign()],
      rematch: () => session.opponent?.rematch(),
      askLeave: () => ask("ask-leave", "ask-end", "ask-away") ?? session.leave(),
      leave: () => session.leave(),
    },
    (why) => session.refuse(why),
    () => session.catchUp(),
  );
  session.open();
});
