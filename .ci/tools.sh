# shellcheck shell=bash
# use_tools VARIABLE PACKAGE...: puts conda-forge's packages on the PATH. They are installed once, in the user's cache,
# unless the variable names an environment that has them.
use_tools() {
  local variable=$1 tools
  shift
  tools=${!variable:-${XDG_CACHE_HOME:-$HOME/.cache}/hasard/${1%%=*}-$(echo "$*" | cksum | cut -d' ' -f1)}
  if [ -z "${!variable:-}" ] && [ ! -f "$tools/installed" ]; then
    if ! command -v micromamba >/dev/null; then
      echo "This needs micromamba on the PATH, or $variable set to an environment with: $*." >&2
      exit 1
    fi
    rm -rf "$tools"
    micromamba create --yes --quiet --prefix "$tools" --override-channels --channel conda-forge "$@"
    touch "$tools/installed"
  fi
  export PATH=$tools/bin:$PATH
}
