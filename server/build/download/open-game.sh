#!/bin/sh
# macOS does not start an app again while it runs. So this starts the game and ends, and the next
# double-click opens the game that is running.
trap '' HUP
log="$HOME/Library/Logs/Snake.log"
/bin/mkdir -p "${log%/*}"
{
  "${0%/*}/snake" >"$log" 2>&1 ||
    /usr/bin/osascript -e 'on run argv' -e 'display alert "Snake stopped" message (item 1 of argv)' \
      -e 'end run' "$(/usr/bin/tail -n 5 "$log")"
} >/dev/null 2>&1 &
