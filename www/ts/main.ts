import { boot } from "./frame/loader";
import { prepareForOffline } from "./frame/offline";
import { restoreTheme } from "./frame/theme";

restoreTheme();
boot().then(prepareForOffline);
