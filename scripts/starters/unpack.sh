#!/usr/bin/env bash
# Unpacks the Debian 12 packages that the starters are built from into FOLDER, without installing them.
set -euo pipefail
mkdir -p "${1:?Usage: unpack.sh FOLDER}" && cd "$1"
languages='(eng|por|spa|fra|deu|ita|ces|nld|pol|swe|fin|ell)'
apt-get download unicode-cldr-core cataclysm-dda-data freedroidrpg-data gnome-user-docs \
  $(apt-cache pkgnames dict-freedict- | grep -E -- "-$languages-$languages\$") \
  $(apt-cache pkgnames wesnoth-1.16- | grep -vE 'core|server|tools|music')
for package in *.deb; do dpkg-deb --extract "$package" .; done
