// The game's style sheets, in the order in which they override one another.
import bar from "../../common/www/bar.css";
import dialogs from "../../common/www/dialogs.css";
import fields from "../../common/www/fields.css";
import layout from "../../common/www/layout.css";
import commonPanel from "../../common/www/panel.css";
import panelSizes from "../../common/www/panel-sizes.css";
import theme from "../../common/www/theme.css";
import ask from "../dialogs/ask.css";
import calendar from "../dialogs/calendar.css";
import languages from "../dialogs/languages.css";
import more from "../dialogs/more.css";
import statistics from "../dialogs/statistics.css";
import table from "../dialogs/table.css";
import unfinished from "../dialogs/unfinished.css";
import map from "../map/map.css";
import markers from "../map/markers.css";
import motion from "../map/motion.css";
import odds from "../map/odds.css";
import offer from "../map/offer.css";
import pencil from "../map/pencil.css";
import routes from "../map/routes.css";
import tag from "../map/tag.css";
import card from "../screens/card.css";
import guide from "../screens/guide.css";
import panel from "../screens/panel.css";
import review from "../screens/review.css";
import start from "../screens/start.css";
import status from "../screens/status.css";
import game from "./game.css";
import smallScreens from "./small-screens.css";

export const STYLES = [
  [theme, layout, bar, dialogs, commonPanel, panelSizes],
  [game, map, routes, markers, offer, status, panel, start, smallScreens],
  [motion, guide, pencil, tag, card, odds, review],
  [fields, table, statistics, languages, unfinished, ask, calendar, more],
]
  .flat()
  .join("");
