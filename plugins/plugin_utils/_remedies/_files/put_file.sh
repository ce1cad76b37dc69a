# SPDX-License-Identifier: GPL-3.0-or-later
# Given: path, owner, content in base64, mode or "absent", and before as "absent" or "MODE LINKS SHA256".
set -e
unchanged() {
  [ ! -L "$path" ] || exit 75
  present=absent
  [ ! -e "$path" ] || present="$(stat -c '%a %h' "$path") $(sha256sum <"$path" | cut -c 1-64)"
  [ "$present" = "$before" ] || exit 75
}

unchanged
folder=$(dirname "$path")
if [ "$mode" = absent ]; then
  rm -f "$path"
  sync "$folder"
  exit
fi
umask 022
mkdir -p "$folder"

# CRI-O loads every file of its folder, hidden or not. So the draft lies as far up as a rename can reach.
folder=$(readlink -f "$folder")
top=$(findmnt --noheadings --output TARGET --target "$folder" | tail -n 1)
[ -d "$top" ] || { echo "the mount of $folder is not known" >&2; exit 1; }
[ "$top" != / ] || top=/$(printf %s "$folder" | cut -d / -f 2)
draft=$top/.unstuck-draft~

trap 'rm -f "$draft"' EXIT
rm -f "$draft"
umask 077
label=
if [ -e "$path" ]; then
  cp -a --attributes-only "$path" "$draft" # for its owner and SELinux label
  chmod 00600 "$draft"
else
  : >"$draft"
  chown -- "$owner" "$draft"
  label=-Z
fi
printf %s "$content" | base64 -d >"$draft"
chmod "$mode" "$draft"
sync "$draft"
unchanged
mv -fT $label "$draft" "$path"
trap - EXIT
sync "$folder"
