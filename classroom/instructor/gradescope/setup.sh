#!/usr/bin/env bash
# Gradescope runs this once, as it builds the autograder's image.
set -euo pipefail

NODE_VERSION=20.19.0

source="$(cd "$(dirname "$0")" && pwd)"
[ -d "$source/arcade" ] || source="$source/source"
export PATH="$source/node/bin:$PATH"

# The image's own Node, if it has one, may be too old.
if ! node -e 'const [a, b] = process.versions.node.split("."); process.exit(a * 100 + +b < 2019 ? 1 : 0)' 2>/dev/null; then
  command -v curl >/dev/null || { apt-get update && apt-get install -y curl ca-certificates; }
  release="${NODEJS_ORG_MIRROR:-https://nodejs.org/dist}/v$NODE_VERSION"
  archive="node-v$NODE_VERSION-linux-$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/').tar.gz"
  mkdir -p "$source/node"
  cd "$source/node"
  curl -fsSLO "$release/$archive"
  curl -fsSL "$release/SHASUMS256.txt" | grep " $archive\$" | sha256sum --check
  tar -xzf "$archive" --strip-components=1
  rm "$archive"
  hash -r
fi

cd "$source/arcade"
npm ci --ignore-scripts --no-audit --no-fund
node bin/ready.js
