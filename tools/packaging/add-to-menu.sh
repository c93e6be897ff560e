#!/bin/sh
# Put the game in this user's menu of applications. Run it again if you move the folder.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
share=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$share/applications/craps-arcade.desktop
mkdir -p "$share/applications" "$share/icons/hicolor/512x512/apps"
cp "$here/craps-arcade.png" "$share/icons/hicolor/512x512/apps/"

# A desktop entry escapes twice, for the command and for the string, and gives % a meaning.
program=$(printf '%s' "$here/craps-arcade" | sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
{
    grep -v '^Exec=' "$here/craps-arcade.desktop"
    printf 'Exec="%s"\n' "$program"
} > "$entry"
echo "Craps Arcade is in your menu. To take it out, delete $entry"
