# shellcheck shell=bash
# Installs what is missing of the lists in packages.sh.

# shellcheck source=scripts/lib/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"
# shellcheck source=scripts/lib/packages.sh
source "$root/scripts/lib/packages.sh"

is_ubuntu() { grep -Eqs '^ID(_LIKE)?=.*ubuntu' "${RINGSIDE_OS_RELEASE:-/etc/os-release}"; }

is_installed() {
  local program
  for program in ${programs_of[$1]:-}; do
    if has_program "$program"; then return 0; fi
  done
  dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed
}

# Prints those of the packages that are missing, one a line, as this system names them.
missing_packages() {
  local package
  for package in "$@"; do
    if is_installed "$package"; then continue; fi
    if is_ubuntu; then package=${ubuntu_name_of[$package]:-$package}; fi
    echo "$package"
  done
}

# Prints each of the packages with the version that is installed, or else the one that would be, if apt knows any.
package_versions() {
  LC_ALL=C apt-cache policy "$@" 2>/dev/null | awk '
    /^[^ ]/ { sub(/:.*/, ""); package = $0 }
    /^  (Installed|Candidate):/ && $2 != "(none)" && !seen[package]++ { print package, $2 }'
}

refuse_old_packages() {
  local package version oldest
  while read -r package version; do
    oldest=${oldest_version_of[$package]:-}
    if [[ -n $oldest ]] && dpkg --compare-versions "$version" lt "$oldest"; then
      fail "this system is too old: its $package is $version, and Ringside needs $oldest. Use $oldest_systems, or later"
    fi
  done < <(package_versions "$@")
}

install_packages() {
  # Without dpkg there is no telling what is installed, and CMake will name what it cannot find.
  if ! has_program dpkg-query; then
    say "this is not Debian or Ubuntu, so the equivalents of these must be installed already: $*"
    return
  fi
  local missing sudo=()
  mapfile -t missing < <(missing_packages "$@")
  refuse_old_packages "$@"
  if ((${#missing[@]} == 0)); then return; fi
  if (($(id -u) != 0)); then sudo=(sudo); fi

  local apt=("${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
  if has_program "${apt[0]}"; then
    # One broken source fails the update, yet the others may have all that is needed.
    "${apt[@]}" update </dev/null >&2 || true
    refuse_old_packages "$@" # a new machine knew no versions before the update
    say "installing ${missing[*]}"
    if "${apt[@]}" install -y --no-install-recommends "${missing[@]}" </dev/null >&2; then return; fi
  fi
  say "cannot install the missing packages. Run this, then try again:"
  echo "  ${sudo[*]:+sudo }apt-get update && ${sudo[*]:+sudo }apt-get install -y ${missing[*]}" >&2
  exit 1
}

# The linters and the browser driver of the page, at the versions of its lock file.
install_node_modules() {
  local page=$root/tools/page
  if [[ -f $page/package-lock.json && ! $page/node_modules/.package-lock.json -nt $page/package-lock.json ]]; then
    say "installing the page's development tools with npm"
    (cd "$page" && npm ci --no-audit --no-fund </dev/null >&2) || fail "npm ci failed in $page"
  fi
}
