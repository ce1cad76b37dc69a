# SPDX-License-Identifier: GPL-3.0-or-later
config=/etc/machine-config-daemon/currentconfig
[ -e $config ] || exit 0
section managed.user
id -u
[ "$(id -u)" = 0 ] || exit 0

# The daemon writes the new files first and the new configuration last, so in between every file seems to drift.
# Only its pod's log tells that an update has failed, and only the journal tells this boot from the last.
activity() {
  steps='Starting update from|skipping reboot|Validated on-disk state|service re(loaded|started) successfully'
  journal=$(journalctl --quiet --boot --output cat _TRANSPORT=syslog 2>/dev/null) || echo no-journal
  if printf %s "$journal" | grep -E '^machine-config-daemon\[[0-9]+\]: ' | grep -oE "$steps" | tail -n 1 |
    grep -q Starting; then
    # shellcheck disable=SC2012
    log=$(ls -t /var/log/pods/*_machine-config-daemon-*/machine-config-daemon/*.log 2>/dev/null | head -n 1)
    grep -soE "$steps|Marking (Degraded|Unreconcilable)|In desired config" "$log" | tail -n 1 | grep -qv Starting ||
      echo update
  fi
  [ "$(systemctl is-active machine-config-daemon-firstboot.service 2>/dev/null)" != activating ] || echo firstboot
  [ ! -e /run/machine-config-daemon-force ] || echo force
}

section managed.before
activity
section managed.config
pack $config

paths=$(
  grep -oE '"path" *: *"/([^"\\]|\\\\)*"' $config | sed 's/^[^/]*//; s/"$//; s/\\\\/\\/g'
  printf '%s\n' /etc/systemd/system/* /etc/systemd/system/*.d/*
)
where() {
  printf '%s\n' "$paths" | while IFS= read -r path; do
    if "$1" "$path"; then printf '%s\0' "$path"; fi
  done
}
is_there() { [ -e "$1" ] || [ -L "$1" ]; }
is_plain() { [ -f "$1" ] && [ ! -L "$1" ]; }
section managed.modes
where is_there | xargs -0r stat -c '%f %s %n' || section managed.unlisted
section managed.sums
where is_plain | xargs -0r sha256sum --zero | tr '\0' '\n'
section managed.masks
find /etc/systemd/system/ -maxdepth 1 -type l -xtype c -printf '%f\n'
section managed.after
activity
