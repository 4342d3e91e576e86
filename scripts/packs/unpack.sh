#!/usr/bin/env bash
# Unpacks the Debian 12 and npm packages that the language packs are built from into FOLDER, without installing them.
set -euo pipefail
mkdir -p "${1:?Usage: unpack.sh FOLDER}/npm" && cd "$1"
apt-get download wordnet-base hunspell-en-us hunspell-pt-pt myspell-cs trans-de-en \
  apertium-por-cat apertium-spa-cat apertium-fra-cat apertium-cat-ita
for package in *.deb; do dpkg-deb --extract "$package" .; done
cd npm
for name in {german,italian}-{words,verbs,adjectives}-dict; do
  mkdir -p "$name" && tar -xzf "$(npm pack --silent "$name@3.4.0")" -C "$name" --strip-components 1
done
