// The game that `21 web` serves.

import { arrive, halt, startAlone } from "./alone.js";
import { byId } from "./dom.js";
import { Link } from "./link.js";

const link = new Link({
  hello: () => ({ key: location.hash.slice(1) }),
  frame: arrive,
  goodbye: ({ code, message }) =>
    halt(code === "unreachable" ? `${byId("unserved").textContent}` : message),
  reachable: () => {},
  mostTries: 2,
});

startAlone((message) => link.send(message));
link.connect();
