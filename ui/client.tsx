import { hydrate } from "preact";
import { SnakeGame } from "./islands/snake_game.tsx";
import { Shell } from "./shell.ts";

const root = document.getElementById("snake")!;
hydrate(<SnakeGame shell={new Shell(JSON.parse(root.dataset.boot!))} />, root);
