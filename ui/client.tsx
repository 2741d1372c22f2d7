import { hydrate } from "preact";
import { SnakeGame } from "./islands/snake_game.tsx";
import { loadScreens } from "./remote/on_demand.ts";
import { Shell } from "./shell.ts";

const root = document.getElementById("snake")!;
hydrate(<SnakeGame shell={new Shell(JSON.parse(root.dataset.boot!), loadScreens)} />, root);
