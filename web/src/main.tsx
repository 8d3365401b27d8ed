import "./ui/styles/base.css";
import "./not-started.css";
import { createRoot } from "react-dom/client";
import { App } from "./App";
import { adoptOwnerLink } from "./net/routes/owner";

adoptOwnerLink();
addEventListener("hashchange", adoptOwnerLink);

import { guardPresses } from "./ui";

guardPresses();
const root = document.getElementById("root");
if (root) createRoot(root).render(<App />);
