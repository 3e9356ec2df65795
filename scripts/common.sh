# shellcheck shell=bash disable=SC2034 # The scripts use these variables.
# Shared by the scripts beside it: the checkout, a scratch folder, and a quiet Maven.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
jdk=${JAVA_HOME:+$JAVA_HOME/bin/}
work=$(mktemp -d)
trap clean_up EXIT

# mvn verify runs the tests and Error Prone, and neither changes a jar.
unchecked=(-Dmaven.test.skip=true -Derrorprone.source=-implicit:class -Dspotless.check.skip=true)

clean_up() {
  local status=$? job
  for job in $(jobs -p); do
    kill "$job" 2>/dev/null || true
  done
  wait
  if [ -d "$work/gnupg" ]; then
    gpgconf --homedir "$work/gnupg" --kill all
    rm -rf "$work/gnupg"
  fi
  if [ "$status" -ne 0 ] && [ -f "$work/maven.log" ]; then
    echo "Maven's log and the scratch files are in $work." >&2
  else
    rm -rf "$work"
  fi
}

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

needs() {
  for program in "$@"; do
    command -v "$program" >/dev/null || fail "This needs $program on the PATH."
  done
}

# maven FOLDER ARGUMENT...
maven() {
  local folder=$1
  shift
  if ! (cd "$folder" && mvn --batch-mode --no-transfer-progress "$@") >"$work/maven.log" 2>&1 </dev/null; then
    grep -E '^\[(ERROR|WARNING)\] .' "$work/maven.log" | head -40 >&2 || tail -20 "$work/maven.log" >&2
    fail "mvn $*"
  fi
}

# Clones the last commit into a folder.
clone_head() {
  if [ -n "$(git -C "$root" status --porcelain)" ]; then
    echo "Note: this uses the last commit, and leaves out your uncommitted changes." >&2
  fi
  git -c advice.detachedHead=false clone --quiet "file://$root" "$1"
}

# in_pom CHECKOUT ELEMENT: the text of each such element in the parent POM.
in_pom() {
  sed -n "s|.*<$2>\(.*\)</$2>.*|\1|p" "$1/pom.xml"
}

version() {
  in_pom "$1" version | sed -n 1p
}

group() {
  in_pom "$1" groupId | sed -n 1p
}

# The folders of a checkout's libraries. Each is published as hasard-FOLDER.
libraries() {
  in_pom "$1" module | grep -vx -e examples -e core/bom
}

# exported CHECKOUT LIBRARY: the packages that it exports to everyone, sorted.
exported() {
  sed -n 's/^ *exports \([a-z0-9.]*\);.*/\1/p' "$1/$2/src/main/java/module-info.java" | sort
}
