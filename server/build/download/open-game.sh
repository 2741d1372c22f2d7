#!/bin/sh
# macOS does not start an app again while it runs. So this starts the game and ends, and the next
# double-click opens the game that is running.
trap '' HUP
"${0%/*}/snake" >/dev/null 2>&1 &
