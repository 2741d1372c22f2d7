#!/bin/sh
# Puts snake in ~/.local/bin, and Snake among your applications.
set -eu
cd "$(dirname "$0")"
bin=$HOME/.local/bin
share=${XDG_DATA_HOME:-$HOME/.local/share}
mkdir -p "$bin" "$share/applications" "$share/icons/hicolor/256x256/apps"
cp snake "$bin/snake.new"
mv "$bin/snake.new" "$bin/snake"
cp snake.png "$share/icons/hicolor/256x256/apps/"
# A desktop may not have ~/.local/bin on its PATH.
{ grep -v '^Exec=' snake.desktop; printf 'Exec="%s"\n' "$bin/snake"; } >"$share/applications/snake.desktop"
echo "Snake is now among your applications, and at $bin/snake."
