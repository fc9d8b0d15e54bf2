// Where the page starts: at the door, or straight at the table in its address.

import { Door } from "./door.js";
import { useLanguage } from "./given.js";
import { Room } from "./room.js";
import { settings, ticketFor } from "./storage.js";

const [, code, view] = location.pathname.split("/");

useLanguage(settings().language);
const room = new Room((why) => door.show(why));
const door = new Door(code, (chosen, role) => room.enter(chosen, role));

if (view === "tv") room.enter(code, "television");
else if (ticketFor(code)) room.enter(code, "play");
else door.show("");
