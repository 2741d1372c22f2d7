import { formatLink, type Linked } from "../../model/base/link.ts";
import { withOpening } from "../../server/api/page_file.ts";
import { DEFAULT_PORT } from "../../server/api/protocol.ts";
import type { CopyButtonProps } from "../components/copy_button.tsx";
import { download } from "../components/files.ts";
import type { Needs } from "../state/stores.ts";

/** What sharing needs. */
export type ShareStores = Needs<"connection" | "notices" | "navigation">;

/** Where the executable serves the game, if that is running. A link opens in any other copy too. */
const USUAL_ADDRESS = `http://127.0.0.1:${DEFAULT_PORT}/`;

/** A whole link. It leads to this page only if that is on a host: no one else has this disk or this port. */
export async function linkTo(linked: Linked): Promise<string> {
  const { protocol, hostname, origin, pathname } = location;
  const isHosted = /^https?:$/.test(protocol) &&
    !/^(127\.0\.0\.1|localhost|\[::1\])$/.test(hostname);
  return (isHosted ? origin + pathname : USUAL_ADDRESS) + await formatLink(linked);
}

/** What a button that copies some text needs. Where there is no clipboard, the text becomes a notice. */
export function copying(
  { notices, navigation }: Needs<"notices" | "navigation">,
  label: string,
  text: () => Promise<string>,
): CopyButtonProps {
  const onRefused = (refused: string): void => {
    navigation.closeDialog();
    notices.show("share", { text: `Select this and copy it: ${refused}` });
  };
  return { label, text, onRefused };
}

/** Hands the player the game as one file, which opens on `linked` if that is given. */
export function savePage(
  { connection, notices }: ShareStores,
  name: string,
  linked?: Linked,
): void {
  notices.attempt(async () => {
    const { html } = await connection.api.call("GET /api/page");
    download(`${name}.html`, withOpening(html, { link: linked && await formatLink(linked) }));
  });
}
