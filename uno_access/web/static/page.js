// The page starts here, with the form for joining or straight at the table in its address.

import { JoinForm } from "./door.js";
import { useLanguage } from "./given.js";
import { TablePage } from "./room.js";
import { settings, ticketFor } from "./storage.js";

const [, code, view] = location.pathname.split("/");

useLanguage(settings().language);
const room = new TablePage((why) => door.show(why));
const door = new JoinForm(code, (chosen, role) => room.enter(chosen, role));

if (view === "tv") room.enter(code, "television");
else if (ticketFor(code)) room.enter(code, "play");
else door.show("");
