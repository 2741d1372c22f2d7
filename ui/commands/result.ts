import { worldOf } from "../../levels/worlds.ts";
import { linkedOf } from "../../model/replays/shared.ts";
import { download } from "../components/files.ts";
import type { ResultProps } from "../components/result.tsx";
import { readPalette } from "../draw/palette.ts";
import { pictureOf } from "../draw/picture.ts";
import { describeDailies } from "../modes/daily.ts";
import { type Game, mayBeRanked } from "../state/game.ts";
import type { Needs } from "../state/stores.ts";
import { hasSecondChance, raceBest, type RaceStores, tryAgain } from "./another_go.ts";
import { copying, linkTo } from "./share.ts";

/** What the result of a game needs. */
export type ResultStores = RaceStores & Needs<"achievements" | "navigation">;

/** All that there is to say about the game on the board once it has ended, and to do next. */
export function resultOf(stores: ResultStores, game: Game): ResultProps {
  const { current, replay, scores, achievements } = stores;
  const { mode, match } = game;
  const [headline, detail] = mode.outcome(game);
  const end = scores.latestEnd.value;
  const isRanked = mayBeRanked(game);
  const dailies = match.setup.day === achievements.today.value && achievements.dailies.value;
  const line = isRanked ? mode.shareLine?.(match) : undefined;
  const link = (): Promise<string> => linkTo(linkedOf(match.replay()));
  const share = line
    ? copying(stores, "Copy result", async () => `${line} ${await link()}`)
    : copying(stores, "Copy link", link);
  return {
    headline,
    detail,
    isNewBest: end?.game === game && end.isNewBest,
    apples: match.apples,
    goals: isRanked ? mode.goals?.(match) : undefined,
    remark: mode.whyUnranked(game) ?? (dailies ? describeDailies(dailies) : undefined),
    share: match.steps > 0 ? share : undefined,
    onPlayAgain: () => current.playAgain(),
    onTryAgain: hasSecondChance(game) ? () => tryAgain(stores) : undefined,
    onRaceBest: mode.leavesTrace && scores.own.value?.rows.length
      ? () => raceBest(stores)
      : undefined,
    onWatch: match.steps > 0 ? () => replay.watch(match.replay()) : undefined,
    onSavePicture: () => savePicture(game),
  };
}

async function savePicture({ match: { game, level, score } }: Game): Promise<void> {
  const picture = await pictureOf({ game, glide: 1 }, readPalette(worldOf(level)));
  download(`snake-${level.name}-${score}.png`, picture);
}
