#!/usr/bin/env bash
# Installs or unpacks each package in release/ as a player would, and plays a level in it. For a throwaway machine.
set -euo pipefail
work=$(mktemp -d)
try() { npm run --silent package:try -- "$1"; }

case $(uname) in
Linux)
  sudo apt-get install --yes ./release/*.deb
  try /usr/games/heartbreaker
  sudo apt-get purge --yes heartbreaker

  tar -xf release/*.tar.gz -C "$work" --strip-components=1
  # As docs/releasing.md tells a player on Ubuntu.
  sudo chown root "$work/chrome-sandbox"
  sudo chmod 4755 "$work/chrome-sandbox"
  try "$work/heartbreaker"
  ;;
Darwin)
  # The Intel one runs under Rosetta.
  arch -x86_64 true || sudo softwareupdate --install-rosetta --agree-to-license
  for image in release/*.dmg; do
    applications=$(mktemp -d)
    hdiutil attach "$image" -nobrowse -mountpoint "$work/image"
    ditto "$work/image/Heartbreaker.app" "$applications/Heartbreaker.app"
    hdiutil detach "$work/image" -force
    try "$applications/Heartbreaker.app/Contents/MacOS/Heartbreaker"
  done
  ;;
*)
  cp release/*-setup.exe "$work/setup.exe"
  # Git's bash would take /S for a path.
  MSYS_NO_PATHCONV=1 "$work/setup.exe" /S
  try "$LOCALAPPDATA/Programs/heartbreaker/Heartbreaker.exe"

  cp release/*-portable.exe "$work"
  try "$work"/*-portable.exe

  7z x -o"$(cygpath -w "$work/zip")" release/*.zip
  try "$work/zip/Heartbreaker.exe"
  ;;
esac
