#!/usr/bin/env bash
# Installs the .deb into a fresh Debian root with no Python, and uses it there offline, as an ordinary user. Then it
# upgrades to the second .deb, or to the same again, and removes it. Run it as root, with debootstrap, Xvfb and xdotool
# installed and the .venv that `installers/from_source.py test` makes.
set -euo pipefail
cd "$(dirname "$0")/../.."

root=${DEBIAN_ROOT:-$PWD/build/installers/debian-root}
home="/mnt/张 三"
ok() { echo "ok: $1"; }
fail() { echo "Failed: $1" >&2 && exit 1; }
as_root() { chroot "$root" env DEBIAN_FRONTEND=noninteractive LC_ALL=C.UTF-8 "$@"; }
as_user() { chroot --userspec=1000:1000 "$root" env HOME="$home" "$@"; }
main_job() {
  python3 -m installers.checks.main_job /opt/palazzo/palazzo --home "$home" \
    --through "chroot --userspec=1000:1000 '$root'" "$@"
}

install() {
  rm -rf --one-file-system "$root"
  debootstrap --variant=minbase bookworm "$root" >/dev/null
  cp "$1" "$root/palazzo.deb"
  cp "$2" "$root/upgrade.deb"
  as_root apt-get install -qq --no-install-recommends /palazzo.deb >/dev/null
  [ -z "$(find "$root/usr" -name 'python*' -path '*bin/*')" ] || fail "the root has a Python"
  ok "the package installs, with no Python"
  mkdir -p "$root$home"
  as_root useradd --uid 1000 --no-create-home --home-dir "$home" guest
  .venv/bin/python -m installers.checks.fetch_model "$root$home/model" 2>/dev/null
  chown -R 1000:1000 "$root$home"
}

# Its mounts, processes and network end with it, and its network has no way out.
use() {
  mount -t tmpfs none /mnt
  mkdir -p "$home" "$root/dev/shm"
  mount --bind "$root$home" "$home"
  mount -t proc none "$root/proc"
  mount -t tmpfs none "$root/dev/shm"
  # X also listens on an abstract socket, which belongs to this network and needs no file in the root.
  Xvfb :9 -screen 0 1280x900x24 -ac -nolock -nolisten tcp -nolisten unix &
  export DISPLAY=:9 LANG=C.UTF-8
  unset QT_QPA_PLATFORM TMPDIR
  timeout 60 sh -c 'until xdotool getdisplaygeometry; do sleep 0.2; done' >/dev/null 2>&1 || fail "Xvfb did not start"

  local edition=()
  [ ! -d "$root/opt/palazzo/_internal/torch" ] || edition=(--full)
  main_job --window /opt/palazzo/palazzo-app --model "$home/model" "${edition[@]}"

  as_user /opt/palazzo/palazzo-app &
  timeout 60 xdotool search --sync --onlyvisible --name '^Palazzo$' >/dev/null || fail "no window is on the screen"
  ok "its window is on the screen"
  as_user palazzo service start >/dev/null

  as_root dpkg --install /upgrade.deb >/dev/null
  ! pgrep palazzo >/dev/null || fail "an upgrade left Palazzo running"
  ok "an upgrade stops Palazzo"
  main_job --upgraded

  as_root dpkg --purge palazzo >/dev/null
  [ ! -e "$root/opt/palazzo" ] || fail "files were left behind"
  ! grep -q palazzo "$home/.codex/config.toml" || fail "an assistant names the removed program"
  [ -s "$home/.local/share/palazzo/palace/palace.sqlite3" ] || fail "the palace is gone"
  ok "removal keeps the palace, and no assistant names the program"
}

case "${1:?Name the .deb.}" in
  --install) install "$2" "$3" ;;
  --use) use ;;
  *)
    unshare --mount installers/checks/debian_root.sh --install \
      "$(cd "$OLDPWD" && realpath "$1")" "$(cd "$OLDPWD" && realpath "${2:-$1}")"
    unshare --mount --net --pid --fork --mount-proc installers/checks/debian_root.sh --use
    ;;
esac
