import { Icon } from "../islands/icon.tsx";
import { ACTIVITIES } from "../modes/activities.ts";
import { request } from "../remote/api.ts";
import type { Shell } from "../shell.ts";
import { Dialog } from "./dialog.tsx";
import { chooseFile } from "./files.ts";
import { openSettings } from "./settings.tsx";

/** Opens the menu. */
export function openMenu(shell: Shell): void {
  const footer = (
    <>
      <button type="button" onClick={() => openSettings(shell)}>Settings</button>
      <button
        type="button"
        onClick={() => chooseFile((file) => shell.visit("file", file))}
      >
        Open file
      </button>
      <button type="button" onClick={() => quit(shell)}>Quit</button>
    </>
  );
  shell.showDialog(() => (
    <Dialog shell={shell} title="Snake" footer={footer}>
      <div class="activities">
        {Object.values(ACTIVITIES).map(({ label, blurb, icon, open }, index) => (
          <button
            key={label}
            type="button"
            autofocus={index === 0}
            onClick={() => shell.attempt(() => open(shell))}
          >
            <Icon name={icon} />
            <b>{label}</b>
            <small>{blurb}</small>
          </button>
        ))}
      </div>
    </Dialog>
  ));
}

async function quit(shell: Shell): Promise<void> {
  // No answer means that it has stopped already.
  await request("POST", "quit").catch(() => {});
  shell.showScreen(() => (
    <div class="screen farewell">
      <h2>Snake has stopped</h2>
      <p>You can close this tab.</p>
    </div>
  ));
  shell.announce("Snake has stopped. You can close this tab.");
}
